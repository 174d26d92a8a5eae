#include "views/spacemap/flight_plan.h"

#include "core/base/input_error.h"
#include "views/spacemap/forecast.h"

namespace hardstart {

FlightPlan::FlightPlan(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document.session(), &Session::published, this, &FlightPlan::keepUp);
    connect(&document, &Document::replaced, this, [this] {
        m_draft.reset();
        m_awaited.reset();
        m_ratingAsked = false;
    });
    connect(this, &FlightPlan::changed, this, &FlightPlan::keepUp);
}

const std::vector<Burn> &FlightPlan::burns() const
{
    return m_draft ? *m_draft : game().player().flight.course.burns;
}

std::vector<Burn> &FlightPlan::draft()
{
    if (!m_draft)
        m_draft = burns();
    return *m_draft;
}

void FlightPlan::keepUp()
{
    const Ship &ship = game().player();
    if (game().time < m_time || !isAloft(game()))
        m_draft.reset();
    m_time = game().time;
    if (!m_document.session().isCaughtUp())
        return;
    if (ship.flight.rating.known) {
        m_ratingAsked = false;
    } else if ((m_awaited || !burns().empty()) && !m_ratingAsked) {
        m_ratingAsked = true;
        m_document.session().post(RateEngines{ship.id});
        return;
    }
    const std::optional<Manoeuvre> manoeuvre = std::exchange(m_awaited, {});
    if (!manoeuvre)
        return;
    try {
        m_draft = planManoeuvre(*manoeuvre, game(), ship);
        choose(0);
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
    }
}

void FlightPlan::choose(size_t index)
{
    m_chosen = index;
    emit changed();
}

void FlightPlan::setTarget(int ship, const QString &site)
{
    const Ship &player = game().player();
    m_document.session().post(SetCourse{player.id, {ship, site, player.flight.course.burns}});
}

void FlightPlan::propose(Manoeuvre manoeuvre)
{
    m_awaited = manoeuvre;
    keepUp();
}

void FlightPlan::add(double time)
{
    std::vector<Burn> &burns = draft();
    const auto added = burns.insert(std::ranges::upper_bound(burns, time, {}, &Burn::time), {time});
    choose(added - burns.begin());
}

void FlightPlan::setDeltaV(Vec2 deltaV)
{
    if (burns().empty())
        return;
    draft()[chosen()].deltaV = deltaV;
    emit changed();
}

void FlightPlan::setTime(double time)
{
    if (burns().empty())
        return;
    std::vector<Burn> &burns = draft();
    const size_t index = chosen();
    const Vec2 parts = BurnAxes(game(), burns, index).resolve(burns[index].deltaV);
    time = std::max({time, game().time, index > 0 ? burns[index - 1].time : 0});
    burns[index].time = index + 1 < burns.size() ? std::min(time, burns[index + 1].time) : time;
    setDeltaV(BurnAxes(game(), burns, index).compose(parts));
}

void FlightPlan::remove()
{
    if (burns().empty())
        return;
    std::vector<Burn> &burns = draft();
    burns.erase(burns.begin() + static_cast<ptrdiff_t>(chosen()));
    if (burns.empty())
        setBurns({});
    emit changed();
}

void FlightPlan::setBurns(std::vector<Burn> burns)
{
    const Ship &ship = game().player();
    const Course &course = ship.flight.course;
    m_document.session().post(SetCourse{ship.id, {course.ship, course.site, std::move(burns)}});
    m_draft.reset();
}

void FlightPlan::commit()
{
    setBurns(burns());
    m_document.session().post(Engage{game().player().id, Autopilot::Mode::Burn});
    emit changed();
}

void FlightPlan::discard()
{
    const bool hadDraft = m_draft.has_value();
    m_draft.reset();
    if (!hadDraft)
        setBurns({});
    emit changed();
}

} // namespace hardstart
