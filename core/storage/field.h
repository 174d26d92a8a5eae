#pragma once

#include <tuple>

namespace hardstart::stored {

enum class Rule {
    None,
    NotNegative,
    Optional, ///< not negative either, and keeps its starting value if a file lacks it
};

/// A member of a struct, and the key that it is saved under.
template <class Owner, class Member>
struct Field {
    constexpr Field(const char *storedKey, Member Owner::*pointer, Rule check = Rule::None)
        : key(storedKey), member(pointer), rule(check)
    {
    }

    const char *key;
    Member Owner::*member;
    Rule rule;
};

} // namespace hardstart::stored
