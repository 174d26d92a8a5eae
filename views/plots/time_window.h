#pragma once

#include <optional>

namespace hardstart {

/// The stretch of time that the plots show, in seconds. It follows the newest readings until it
/// is moved back from them, and never leaves what is recorded.
class TimeWindow
{
public:
    static constexpr double shortest = 0.5;

    void setRecorded(double from, double to);
    /// Keeps `time` in its place. A factor over 1 shows less.
    void zoom(double factor, double time);
    void pan(double seconds);
    void showAll();

    double from() const { return to() - length(); }
    double to() const;
    double length() const;
    bool isZoomed() const { return m_length.has_value(); }

private:
    double wholeEnd() const;
    void endAt(double time);

    double m_first = 0;
    double m_latest = 0;
    std::optional<double> m_length; ///< none for everything
    std::optional<double> m_end;    ///< none while following
};

} // namespace hardstart
