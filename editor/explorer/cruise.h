#pragma once

#include "editor/document.h"

namespace hardstart {

/// Has the autopilot fly a crossing, and sets the speed of time meanwhile: burns are slow enough
/// to watch, and the coast takes a few seconds. So does pumping.
class Cruise : public QObject
{
    Q_OBJECT

public:
    explicit Cruise(Document &document, QObject *parent = nullptr);

    /// `duration` is in s between the burns; without one the autopilot only closes in.
    void flyTo(int ship, std::optional<double> duration);
    /// Flies what is left of the trial at the Rim: its burns, or else the approach to the Gate.
    void escape();
    /// Whether the autopilot has a crossing or a burn in hand.
    bool isUnderWay() const;
    /// Whether the speed of time is being set for the player.
    bool isHurrying() const { return m_hurrying; }
    void setHurrying(bool hurrying);
    /// Stops the engines, and leaves the ship to the player.
    void takeOver();

signals:
    void begun();

private:
    void begin(const Course &course, Autopilot::Mode mode, std::optional<double> value);
    bool isPumping() const;
    void follow();
    void noticePace();
    double wantedSpeed();

    Document &m_document;
    bool m_hurrying = false;
    double m_asked = 1;
    double m_burnLength = 0; // s: of the burn under way, as it began
    qint64 m_troubles = 0;
};

} // namespace hardstart
