#include "views/plots/time_window.h"

#include <algorithm>

namespace hardstart {
namespace {

constexpr double shortestWhole = 10; // s

} // namespace

void TimeWindow::setRecorded(double from, double to)
{
    m_first = from;
    m_latest = to;
}

double TimeWindow::wholeEnd() const
{
    return std::max(m_latest, m_first + shortestWhole);
}

double TimeWindow::length() const
{
    const double whole = wholeEnd() - m_first;
    return std::min(m_length.value_or(whole), whole);
}

double TimeWindow::to() const
{
    return std::max(std::min(m_end.value_or(m_latest), wholeEnd()), m_first + length());
}

void TimeWindow::endAt(double time)
{
    const double end = std::max(time, m_first + length());
    m_end = end < m_latest ? std::optional(end) : std::nullopt;
}

void TimeWindow::zoom(double factor, double time)
{
    const double shareAfter = (to() - time) / length();
    const double wanted = std::max(length() / factor, shortest);
    if (wanted >= wholeEnd() - m_first) {
        showAll();
        return;
    }
    m_length = wanted;
    endAt(time + shareAfter * wanted);
}

void TimeWindow::pan(double seconds)
{
    if (isZoomed())
        endAt(to() + seconds);
}

void TimeWindow::showAll()
{
    m_length.reset();
    m_end.reset();
}

} // namespace hardstart
