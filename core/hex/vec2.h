#pragma once

#include <cmath>

namespace hardstart {

/// A point or direction in the plane: x to the right, y toward the nose.
struct Vec2 {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }
    /// Turned a quarter turn anticlockwise.
    Vec2 perpendicular() const { return {-y, x}; }
    Vec2 rotated(double radians) const
    {
        return *this * std::cos(radians) + perpendicular() * std::sin(radians);
    }

    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator-() const { return {-x, -y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    Vec2 &operator+=(Vec2 other) { return *this = *this + other; }
    Vec2 &operator-=(Vec2 other) { return *this = *this - other; }
    bool operator==(const Vec2 &) const = default;
};

inline double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

inline double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

} // namespace hardstart
