#pragma once

namespace hardstart {

struct Range {
    double least = 0;
    double most = 0;
};

} // namespace hardstart
