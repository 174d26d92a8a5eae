#include "editor/prediction.h"

#include "core/base/input_error.h"
#include "core/models/subject.h"

namespace hardstart {

Prediction::Prediction(Session &session) : m_session(session)
{
    const auto noteRefusal = [this] { m_wasRefused = true; };
    connect(&session, &Session::refused, this, noteRefusal);
    connect(&session, &Session::failed, this, noteRefusal);
    // Before any view is connected, so that each finds the plan and the snapshot agreed.
    connect(&session, &Session::published, this, &Prediction::reconcile);
    reset();
}

void Prediction::reset()
{
    m_plan = m_session.snapshot().player().plan;
    m_tried.reset();
}

const PartLimits &Prediction::limits() const
{
    return (m_tried ? *m_tried : m_session.snapshot().game).player().limits;
}

GameState Prediction::latestGame() const
{
    const GameState &shown = m_session.snapshot().game;
    if (m_session.isCaughtUp())
        return shown;
    if (m_session.campaign())
        return m_tried ? *m_tried : shown;
    Game game(shown);
    if (const Ship &ship = shown.player(); ship.design() != m_plan->design)
        game.apply(EditShip{ship.id, difference(ship.design(), m_plan->design)});
    return game.state();
}

Prediction::Removed Prediction::edit(Edit edit, Removed returning)
{
    const Catalogue &catalogue = *m_session.snapshot().game.catalogue;
    const ShipDesign &design = m_plan->design;
    // The history may be older than the last reloading of a script.
    for (PartDesign &part : edit.putParts)
        part.type = &catalogue.partType(part.type->name);
    for (PipeDesign &pipe : edit.putPipes)
        pipe.kind = &catalogue.pipeKind(pipe.kind->name);
    auto next = std::make_shared<const ShipPlan>(edited(design, edit), catalogue);
    const Ship &ship = m_session.snapshot().player();
    QHash<QString, PartState> removed;
    for (const QString &id : edit.removeParts) {
        const int index = ship.plan->map.partIndex(id);
        if (index >= 0 && ship.design().parts[index] == *partOf(*m_plan, PartRef{id}))
            removed.insert(id, ship.parts[index]);
    }
    for (const PartDesign &put : edit.putParts) {
        // The same part under a new id goes on as it is.
        const int was = m_plan->map.partAt(put.placement.at);
        const QString oldId = was < 0 ? QString() : design.parts[was].id;
        if (removed.contains(oldId) && design.parts[was].order == put.order &&
            design.parts[was].type == put.type)
            returning.parts.insert(put.id, removed.take(oldId));
    }
    std::vector<BurstLine> mended = burstLinesOf(ship);
    std::erase_if(mended, [&](const BurstLine &line) {
        return std::ranges::none_of(ship.plan->map.pipesAt(line.corner), [&](int index) {
            const PipeDesign &pipe = ship.design().pipes[index];
            const PipeDesign *now = pipeOf(*next, PipeRef{pipe.id});
            return !now || *now != pipe;
        });
    });
    EditShip command{ship.id, edit, std::move(returning.parts), next,
                     std::move(returning.burstLines)};
    if (m_session.campaign()) {
        command.states.clear(); // a part comes back as the hold has it
        tryOut(command);
    }
    m_session.post(std::move(command));
    setPlan(std::move(next));
    return {removed, mended};
}

bool Prediction::attempt(Command command)
{
    try {
        tryOut(command);
    } catch (const InputError &error) {
        emit refused(error.message());
        return false;
    }
    const std::shared_ptr<const ShipPlan> plan = m_tried->player().plan;
    m_session.post(std::move(command));
    if (plan->design != m_plan->design) {
        emit overtaken(Cause::Order);
        setPlan(plan);
    }
    return true;
}

void Prediction::tryOut(const Command &command)
{
    Game game(latestGame());
    game.apply(command);
    m_tried = std::make_unique<GameState>(game.state());
}

void Prediction::setPlan(std::shared_ptr<const ShipPlan> plan)
{
    m_plan = std::move(plan);
    emit designChanged();
}

/// Once it has caught up, the calculator's design is the true one.
void Prediction::reconcile()
{
    if (!m_session.isCaughtUp())
        return;
    m_tried.reset();
    const std::shared_ptr<const ShipPlan> flown = m_session.snapshot().player().plan;
    if (flown == m_comparedPlan && !m_wasRefused)
        return;
    const Cause cause = m_wasRefused ? Cause::Refusal : Cause::Flight;
    m_comparedPlan = flown;
    m_wasRefused = false;
    if (flown->design != m_plan->design) {
        emit overtaken(cause);
        setPlan(flown);
    }
}

} // namespace hardstart
