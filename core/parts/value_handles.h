#pragma once

namespace hardstart {

// Places in a part type's lists, looked up once. Each is false if the type has no such value.

struct Tunable {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
};

struct Reading {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
};

} // namespace hardstart
