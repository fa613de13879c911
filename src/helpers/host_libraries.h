// Helpers for library calls whose ROCm form differs. Each includes the header that it needs.

#ifndef HIPIFY_HAS_hipify_int_size
#define HIPIFY_HAS_hipify_int_size
#ifdef __cplusplus
// Lets a function that reports a size as size_t be called with CUDA's `int *`. A cast would write
// eight bytes to four. A size that no int holds is reported as -1, which no allocation accepts.
struct hipify_size_slot {
    int *out_;
    size_t size_ = 0;
    hipify_size_slot(int *to_) : out_(to_) {}
    operator size_t *() {
        return out_ ? &size_ : nullptr;
    }
    void store_() {
        out_ ? void(*out_ = size_ >> 31 ? -1 : int(size_)) : void();
    }
};
template <class Type_> struct hipify_size_parameter {
    typedef Type_ type_;
    static int store_(Type_) {
        return 0;
    }
};
template <> struct hipify_size_parameter<size_t *> {
    typedef hipify_size_slot type_;
    static int store_(hipify_size_slot &slot_) {
        return slot_.store_(), 0;
    }
};
template <class Status_, class... Types_> struct hipify_size_caller {
    Status_ (*function_)(Types_...);
    Status_ operator()(typename hipify_size_parameter<Types_>::type_... arguments_) const {
        Status_ status_ = function_(arguments_...);
        int stored_[] = {hipify_size_parameter<Types_>::store_(arguments_)...};
        return (void)stored_, status_;
    }
};
template <class Status_, class... Types_>
inline hipify_size_caller<Status_, Types_...> hipify_int_size(Status_ (*function_)(Types_...)) {
    return {function_};
}
#endif
#endif
