#pragma once

#include <vector>

namespace hardstart::circuit {

/// In what order, and with what fill, a symmetric pattern is factored. It follows from the
/// pattern alone.
struct EliminationPlan {
    using Edge = std::pair<int, int>;

    /// Columns that follow each other and share all rows below them.
    struct Block {
        int first = 0; ///< column
        int width = 1;
        int firstRow = 0; ///< in `rows`
        int depth = 0;    ///< rows below it
    };

    /// The last `kept` of the unknowns are not eliminated, and stay last and in order.
    EliminationPlan(int size, int kept, const std::vector<Edge> &edges);

    std::vector<int> placeOf; ///< by unknown
    /// Those of one shape lie together where they can, so that the loops over them are predicted.
    std::vector<Block> blocks;
    std::vector<int> rows; ///< rising within each block
};

} // namespace hardstart::circuit
