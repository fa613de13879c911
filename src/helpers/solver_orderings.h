// cuSOLVER's work on a sparse matrix's pattern, which it does on the host too. An ordering is a
// heuristic: any permutation gives the same solution, and a better one gives it sooner. Rows and
// columns count from the first row's start.

#ifndef HIPIFY_HAS_hipify_sparse_graph
#define HIPIFY_HAS_hipify_sparse_graph
#include <hipsolver/hipsolver.h>
// shares: near_ degree_ room_ mark_ next_ previous_ first_
typedef struct {
    int *near_, degree_, room_, mark_;
    int next_, previous_, first_; // for an ordering's own lists
} hipify_sparse_node;
static inline int hipify_sparse_link(hipify_sparse_node *node_, int other_) {
    if (node_->degree_ == node_->room_) {
        node_->room_ = 2 * node_->room_ + 4;
        void *more_ = __builtin_realloc(node_->near_, (size_t)node_->room_ * sizeof(int));
        if (!more_)
            return 0;
        node_->near_ = (int *)more_;
    }
    return node_->near_[node_->degree_++] = other_, 1;
}
// Runs an ordering on the graph of A + A', which has no loops and no edge twice.
static inline hipsolverStatus_t hipify_sparse_graph(int size_, const int *rows_, const int *columns_,
                                                    int *order_,
                                                    int (*ordering_)(hipify_sparse_node *, int, int *)) {
    if (size_ < 1 || !rows_ || !columns_ || !order_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    for (int at_ = 0; at_ < rows_[size_] - *rows_; at_++)
        if ((unsigned)(columns_[at_] - *rows_) >= (unsigned)size_)
            return HIPSOLVER_STATUS_INVALID_VALUE;
    hipify_sparse_node *nodes_ = (hipify_sparse_node *)__builtin_calloc((size_t)size_, sizeof *nodes_);
    int is_whole_ = nodes_ != 0;
    for (int row_ = 0; row_ < size_; row_++)
        for (int at_ = rows_[row_]; is_whole_ && at_ < rows_[row_ + 1]; at_++) {
            int column_ = columns_[at_ - *rows_] - *rows_;
            is_whole_ = column_ == row_ || (hipify_sparse_link(nodes_ + row_, column_) &&
                                            hipify_sparse_link(nodes_ + column_, row_));
        }
    for (int row_ = 0; is_whole_ && row_ < size_; row_++) {
        int kept_ = 0, *near_ = nodes_[row_].near_;
        for (int i_ = 0; i_ < nodes_[row_].degree_; i_++)
            if (nodes_[near_[i_]].mark_ != ~row_)
                nodes_[near_[kept_++] = near_[i_]].mark_ = ~row_;
        nodes_[row_].degree_ = kept_;
    }
    for (int row_ = 0; is_whole_ && row_ < size_; row_++)
        nodes_[row_].mark_ = nodes_[row_].first_ = -1;
    is_whole_ = is_whole_ && ordering_(nodes_, size_, order_);
    for (int row_ = 0; nodes_ && row_ < size_; row_++)
        __builtin_free(nodes_[row_].near_);
    __builtin_free(nodes_);
    return is_whole_ ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}
#endif

//: helpers cusolverSpXcsrsymamdHost cusolverSpXcsrsymmdqHost replacement=hipify_order_by_degree
//: helpers cusolverSpXcsrmetisndHost replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_minimum_degree
#define HIPIFY_HAS_hipify_minimum_degree
// The nodes of degree d are in a list that node d's `first_` starts.
static inline void hipify_degree_list(hipify_sparse_node *nodes_, int node_) {
    int *first_ = &nodes_[nodes_[node_].degree_].first_;
    nodes_[node_].next_ = *first_, nodes_[node_].previous_ = -1;
    if (*first_ >= 0)
        nodes_[*first_].previous_ = node_;
    *first_ = node_;
}
static inline void hipify_degree_unlist(hipify_sparse_node *nodes_, int node_) {
    int next_ = nodes_[node_].next_, previous_ = nodes_[node_].previous_;
    *(previous_ < 0 ? &nodes_[nodes_[node_].degree_].first_ : &nodes_[previous_].next_) = next_;
    if (next_ >= 0)
        nodes_[next_].previous_ = previous_;
}
// Takes a node out from beside one of its neighbours, which gets all the others.
static inline int hipify_degree_absorb(hipify_sparse_node *nodes_, int gone_, int node_) {
    hipify_sparse_node *own_ = nodes_ + node_;
    int kept_ = 0, count_ = own_->degree_;
    for (int i_ = 0; i_ < count_; i_++)
        if (nodes_[own_->near_[i_]].mark_ != gone_)
            own_->near_[kept_++] = own_->near_[i_];
    own_->degree_ = kept_;
    for (int i_ = 0; i_ < nodes_[gone_].degree_; i_++)
        if (nodes_[gone_].near_[i_] != node_ && !hipify_sparse_link(own_, nodes_[gone_].near_[i_]))
            return 0;
    return 1;
}
static inline int hipify_minimum_degree(hipify_sparse_node *nodes_, int size_, int *order_) {
    for (int node_ = size_; node_-- > 0;)
        hipify_degree_list(nodes_, node_);
    for (int done_ = 0, least_ = 0; done_ < size_; done_++, least_ -= least_ > 0) {
        while (nodes_[least_].first_ < 0)
            least_++;
        int gone_ = order_[done_] = nodes_[least_].first_, *near_ = nodes_[gone_].near_;
        // What is left is dense, and every order of it is as good.
        if (least_ == size_ - done_ - 1) {
            for (int i_ = 0; i_ < least_; i_++)
                order_[done_ + 1 + i_] = near_[i_];
            break;
        }
        hipify_degree_unlist(nodes_, gone_);
        nodes_[gone_].mark_ = gone_;
        for (int i_ = 0; i_ < least_; i_++)
            nodes_[near_[i_]].mark_ = gone_;
        for (int i_ = 0; i_ < least_; i_++) {
            hipify_degree_unlist(nodes_, near_[i_]);
            if (!hipify_degree_absorb(nodes_, gone_, near_[i_]))
                return 0;
            hipify_degree_list(nodes_, near_[i_]);
        }
    }
    return 1;
}
static inline hipsolverStatus_t hipify_order_by_degree(const void *handle_, int size_, int entries_,
                                                       const void *kind_, const int *rows_,
                                                       const int *columns_, int *order_) {
    (void)handle_, (void)entries_, (void)kind_;
    return hipify_sparse_graph(size_, rows_, columns_, order_, hipify_minimum_degree);
}
static inline hipsolverStatus_t hipify_cusolverSpXcsrmetisndHost(
    const void *handle_, int size_, int entries_, const void *kind_, const int *rows_,
    const int *columns_, const void *options_, int *order_) {
    return (void)options_, hipify_order_by_degree(handle_, size_, entries_, kind_, rows_, columns_, order_);
}
#endif

//: helpers cusolverSpXcsrsymrcmHost
#ifndef HIPIFY_HAS_hipify_cusolverSpXcsrsymrcmHost
#define HIPIFY_HAS_hipify_cusolverSpXcsrsymrcmHost
// Lists a component breadth first, each node's new neighbours by their degree. Returns its size.
static inline int hipify_breadth_first(hipify_sparse_node *nodes_, int root_, int mark_, int *list_) {
    int count_ = 1;
    nodes_[*list_ = root_].mark_ = mark_;
    for (int done_ = 0; done_ < count_; done_++)
        for (int i_ = 0, start_ = count_; i_ < nodes_[list_[done_]].degree_; i_++) {
            int new_ = nodes_[list_[done_]].near_[i_], at_ = count_;
            if (nodes_[new_].mark_ == mark_)
                continue;
            for (; at_ > start_ && nodes_[list_[at_ - 1]].degree_ > nodes_[new_].degree_; at_--)
                list_[at_] = list_[at_ - 1];
            nodes_[list_[at_] = new_].mark_ = mark_;
            count_++;
        }
    return count_;
}
// Each search starts where the last ended, which leads to the rim of the graph.
static inline int hipify_reverse_cuthill(hipify_sparse_node *nodes_, int size_, int *order_) {
    for (int node_ = 0, done_ = 0; node_ < size_; node_++) {
        if (nodes_[node_].mark_ >= 0)
            continue;
        int count_ = hipify_breadth_first(nodes_, node_, 0, order_ + done_);
        for (int round_ = 1; round_ <= 2; round_++)
            hipify_breadth_first(nodes_, order_[done_ + count_ - 1], round_, order_ + done_);
        done_ += count_;
    }
    for (int low_ = 0, high_ = size_ - 1; low_ < high_; low_++, high_--) {
        int node_ = order_[low_];
        order_[low_] = order_[high_], order_[high_] = node_;
    }
    return 1;
}
static inline hipsolverStatus_t hipify_cusolverSpXcsrsymrcmHost(const void *handle_, int size_,
                                                                int entries_, const void *kind_,
                                                                const int *rows_,
                                                                const int *columns_, int *order_) {
    (void)handle_, (void)entries_, (void)kind_;
    return hipify_sparse_graph(size_, rows_, columns_, order_, hipify_reverse_cuthill);
}
#endif

//: helpers cusolverSpXcsrpermHost
//: helpers cusolverSpXcsrperm_bufferSizeHost replacement=hipify_@
#ifndef HIPIFY_HAS_hipify_cusolverSpXcsrpermHost
#define HIPIFY_HAS_hipify_cusolverSpXcsrpermHost
#include <hipsolver/hipsolver.h>
#include <stdlib.h>
static inline hipsolverStatus_t hipify_cusolverSpXcsrperm_bufferSizeHost(
    const void *handle_, int height_, int width_, int entries_, const void *kind_, const int *rows_,
    const int *columns_, const int *p_, const int *q_, size_t *bytes_) {
    (void)handle_, (void)kind_, (void)rows_, (void)columns_, (void)p_, (void)q_;
    if (height_ < 1 || width_ < 1 || entries_ < 1)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    *bytes_ = (2 * (size_t)entries_ + (size_t)height_ + (size_t)width_) * sizeof(int);
    return HIPSOLVER_STATUS_SUCCESS;
}
static inline int hipify_by_column(const void *a_, const void *b_) {
    return *(const int *)a_ - *(const int *)b_;
}
// The pattern becomes that of A(p, q), with sorted rows, and the map moves as the values would.
static inline hipsolverStatus_t hipify_cusolverSpXcsrpermHost(
    const void *handle_, int height_, int width_, int entries_, const void *kind_, int *rows_,
    int *columns_, const int *p_, const int *q_, int *map_, void *buffer_) {
    (void)handle_, (void)kind_;
    if (height_ < 1 || width_ < 1 || entries_ < 1 || !buffer_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    int *pairs_ = (int *)buffer_, *ends_ = pairs_ + 2 * (size_t)entries_, *places_ = ends_ + height_;
    int base_ = *rows_, count_ = 0;
    for (int column_ = 0; column_ < width_; column_++)
        places_[q_[column_]] = column_;
    for (int row_ = 0; row_ < height_; ends_[row_++] = count_ + base_) {
        int *start_ = pairs_ + 2 * (size_t)count_, *pair_ = start_;
        for (int at_ = rows_[p_[row_]] - base_; at_ < rows_[p_[row_] + 1] - base_; at_++, count_++)
            *pair_++ = places_[columns_[at_] - base_] + base_, *pair_++ = map_[at_];
        qsort(start_, (size_t)(pair_ - start_) / 2, 2 * sizeof(int), hipify_by_column);
    }
    for (int at_ = 0; at_ < count_; at_++)
        columns_[at_] = *pairs_++, map_[at_] = *pairs_++;
    __builtin_memcpy(rows_ + 1, ends_, (size_t)height_ * sizeof(int));
    return HIPSOLVER_STATUS_SUCCESS;
}
#endif

//: helpers cusolverSpXcsrissymHost
#ifndef HIPIFY_HAS_hipify_cusolverSpXcsrissymHost
#define HIPIFY_HAS_hipify_cusolverSpXcsrissymHost
#include <hipsolver/hipsolver.h>
static inline hipsolverStatus_t hipify_cusolverSpXcsrissymHost(const void *handle_, int size_,
                                                               int entries_, const void *kind_,
                                                               const int *starts_, const int *ends_,
                                                               const int *columns_, int *answer_) {
    (void)handle_, (void)kind_;
    if (size_ < 1 || entries_ < 1)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    int base_ = *starts_;
    *answer_ = 1;
    for (int row_ = 0; row_ < size_; row_++)
        for (int at_ = starts_[row_]; *answer_ && at_ < ends_[row_]; at_++) {
            int other_ = columns_[at_ - base_] - base_, twin_ = starts_[other_];
            while (twin_ < ends_[other_] && columns_[twin_ - base_] - base_ != row_)
                twin_++;
            *answer_ = twin_ < ends_[other_];
        }
    return HIPSOLVER_STATUS_SUCCESS;
}
#endif

//: helpers cusolverSpScsrzfdHost cusolverSpDcsrzfdHost cusolverSpCcsrzfdHost replacement=hipify_match_rows
//: helpers cusolverSpZcsrzfdHost replacement=hipify_match_rows
#ifndef HIPIFY_HAS_hipify_match_rows
#define HIPIFY_HAS_hipify_match_rows
#include <hipsolver/hipsolver.h>
// Gives as many columns as can be a row with an entry there. Each row looks breadth first for a free column, and the rows
// on the way move along. The other rows fill the gaps.
static inline hipsolverStatus_t hipify_match_rows(const void *handle_, int size_, int entries_, const void *kind_, const void *values_,
                                                  const int *rows_, const int *columns_, int *order_, int *matched_) {
    (void)handle_, (void)kind_, (void)values_;
    if (size_ < 1 || entries_ < 1 || !rows_ || !columns_ || !order_ || !matched_)
        return HIPSOLVER_STATUS_INVALID_VALUE;
    for (int at_ = 0; at_ < rows_[size_] - *rows_; at_++)
        if ((unsigned)(columns_[at_] - *rows_) >= (unsigned)size_)
            return HIPSOLVER_STATUS_INVALID_VALUE;
    const size_t count_ = (size_t)size_;
    int *places_ = (int *)__builtin_malloc(4 * count_ * sizeof(int));
    if (!places_)
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    int *marks_ = places_ + count_, *finders_ = marks_ + count_, *queue_ = finders_ + count_;
    __builtin_memset(places_, -1, 2 * count_ * sizeof(int)), __builtin_memset(order_, -1, count_ * sizeof(int));
    *matched_ = 0;
    for (int row_ = 0; row_ < size_; row_++) {
        int free_ = -1, queued_ = (queue_[0] = row_, 1);
        for (int done_ = 0; free_ < 0 && done_ < queued_; done_++)
            for (int at_ = rows_[queue_[done_]]; free_ < 0 && at_ < rows_[queue_[done_] + 1]; at_++) {
                const int column_ = columns_[at_ - *rows_] - *rows_;
                if (marks_[column_] == row_)
                    continue;
                marks_[column_] = row_, finders_[column_] = queue_[done_];
                *(order_[column_] < 0 ? &free_ : &queue_[queued_++]) = order_[column_] < 0 ? column_ : order_[column_];
            }
        *matched_ += free_ >= 0;
        for (int left_; free_ >= 0; free_ = left_)
            left_ = places_[order_[free_] = finders_[free_]], places_[finders_[free_]] = free_;
    }
    for (int row_ = 0, gap_ = 0; row_ < size_; row_++)
        for (; places_[row_] < 0; gap_++)
            if (order_[gap_] < 0)
                order_[places_[row_] = gap_] = row_;
    return __builtin_free(places_), HIPSOLVER_STATUS_SUCCESS;
}
#endif
