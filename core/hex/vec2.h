#pragma once

#include <cmath>
#include <numbers>

namespace hardstart {

/// A point or direction in the plane: x to the right, y toward the nose.
struct Vec2 {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }
    /// Of length 1, or zero if it is.
    Vec2 unit() const { return length() > 0 ? *this / length() : Vec2{}; }
    /// The heading of a ship whose nose points this way: rad anticlockwise from +y.
    double heading() const { return std::atan2(-x, y); }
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

/// The same angle, between -π and π.
inline double wrapAngle(double radians)
{
    return std::remainder(radians, 2 * std::numbers::pi);
}

} // namespace hardstart
