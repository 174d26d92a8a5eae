#include "editor/session.h"

#include "core/explorer/campaign.h"

namespace hardstart {

Session::Session(GameState game)
{
    constexpr int refreshInterval = 80; // ms
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(refreshInterval);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Session::refreshed);
    start(std::move(game));
}

void Session::start(GameState game)
{
    m_calculator = std::make_unique<Calculator>(std::move(game));
    m_paused = true;
    m_speed = 1;
    m_lastRequest = m_diagnosing ? m_calculator->setDiagnosing(true) : 0;

    const Calculator *calculator = m_calculator.get();
    connect(calculator, &Calculator::published, this, [this] {
        emit published();
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    connect(calculator, &Calculator::refused, this, [this](quint64 request, const QString &reason) {
        if (request == 0 && !m_paused)
            setPaused(true);
        emit refused(reason);
    });
    connect(calculator, &Calculator::failed, this, [this](const QString &cause) {
        setPaused(true);
        emit failed(cause);
    });
    connect(calculator, &Calculator::slowedBy, this, [this](const QString &script) {
        emit slowed(tr("The script %1 is slowing the game down. Make it do less in each tick.")
                        .arg(script));
    });
    connect(calculator, &Calculator::warpEnded, this, [this] {
        if (m_speed > Calculator::fastestSpeed)
            setSpeed(1);
    });
}

void Session::announce()
{
    emit published();
    emit refreshed();
    emit paceChanged();
}

const explorer::Campaign *Session::campaign() const
{
    return explorer::findCampaign(snapshot().game);
}

void Session::post(Command command)
{
    m_lastRequest = m_calculator->post(std::move(command));
}

void Session::setPaused(bool paused)
{
    m_paused = paused;
    m_lastRequest = m_calculator->setPaused(paused);
    emit paceChanged();
}

void Session::setSpeed(double speed)
{
    m_speed = std::clamp(speed, Calculator::slowestSpeed, Calculator::fastestWarp);
    m_lastRequest = m_calculator->setSpeed(m_speed);
    emit paceChanged();
}

void Session::step(int ticks)
{
    m_paused = true;
    m_lastRequest = m_calculator->step(ticks);
    emit paceChanged();
}

void Session::setDiagnosing(bool diagnosing)
{
    if (m_diagnosing == diagnosing)
        return;
    m_diagnosing = diagnosing;
    m_lastRequest = m_calculator->setDiagnosing(diagnosing);
}

} // namespace hardstart
