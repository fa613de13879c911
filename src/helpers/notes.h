// What a helper must remember about one of ROCm's handles. The handle stays ROCm's, so hand-written
// HIP can use it, and every file of a program sees the same notes.

#ifndef HIPIFY_HAS_hipify_note
#define HIPIFY_HAS_hipify_note
// The first member of a struct that holds the rest.
typedef struct hipify_note {
    struct hipify_note *next_;
    const void *handle_;
} hipify_note;
typedef struct hipify_note_list {
    hipify_note *first_;
    char is_locked_;
} hipify_note_list;
// Defines the lists for one kind of handle, as an address may be another kind's later.
#define HIPIFY_NOTES(name_)                                                                        \
    extern hipify_note_list name_[256];                                                            \
    __attribute__((__weak__, __visibility__("default"))) hipify_note_list name_[256]
// Finds the handle's note. If that is to go, it is taken from the list and `new` is put there.
static inline hipify_note *hipify_note_of(hipify_note_list *lists_, const void *handle_, int goes_, hipify_note *new_) {
    hipify_note_list *list_ = lists_ + ((__UINTPTR_TYPE__)handle_ * 0x9e3779b97f4a7c15ull >> 56);
    hipify_note **link_ = &list_->first_, *found_;
    while (__atomic_test_and_set(&list_->is_locked_, __ATOMIC_ACQUIRE)) {
    }
    while ((found_ = *link_) && found_->handle_ != handle_)
        link_ = &found_->next_;
    if (goes_ && found_)
        *link_ = found_->next_;
    if (new_)
        new_->handle_ = handle_, new_->next_ = *link_, *link_ = new_;
    __atomic_clear(&list_->is_locked_, __ATOMIC_RELEASE);
    return found_;
}
#endif
