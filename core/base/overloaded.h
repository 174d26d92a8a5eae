#pragma once

namespace hardstart {

/// Lambdas for std::visit. With one for each alternative by its own type, and none with `auto`, the
/// compiler finds a missing case.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace hardstart
