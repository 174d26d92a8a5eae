#include "views/explorer/checklist_panel.h"

#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/trimming.h"
#include "views/theme/theme.h"
#include "views/widgets/dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hardstart {

using namespace explorer;

ChecklistPanel::ChecklistPanel(Expedition &expedition, QWidget *parent)
    : QWidget(parent), m_expedition(expedition), m_engine(theme::paragraph({}, theme::text)),
      m_hint(addButton("checklist-hint", tr("Hint"), &ChecklistPanel::askHint)),
      m_trim(addButton("checklist-trim", tr("Trim…"), &ChecklistPanel::trim)),
      m_overhaul(addButton("checklist-overhaul", tr("Overhaul…"), &ChecklistPanel::overhaul)),
      m_list(new OfferList)
{
    m_hint->setToolTip(tr("Spends lead on a closer look at your engine, or the one alongside."));
    m_trim->setToolTip(tr("Has the sizer get the most from the parts that are fitted."));
    m_overhaul->setToolTip(
        tr("Strips the selected part. A kit frees one that has seized or choked."));
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (QPushButton *button : {m_hint, m_trim, m_overhaul})
        buttons->addWidget(button);
    auto *header = new QVBoxLayout;
    header->setContentsMargins(10, 6, 10, 4);
    header->setSpacing(6);
    header->addWidget(m_engine);
    header->addLayout(buttons);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_list);
    m_list->hide();
    connect(&expedition, &Expedition::surveyed, this, &ChecklistPanel::refresh);
}

QPushButton *ChecklistPanel::addButton(const QString &name, const QString &text,
                                       void (ChecklistPanel::*deed)())
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, deed);
    return button;
}

QString ChecklistPanel::engineText() const
{
    const GameState &game = m_expedition.game();
    const EngineRating &rating = game.player().flight.rating;
    if (!rating.known)
        return campaignOf(game).transfers.empty()
                   ? tr("Trying the engines…")
                   : tr("The engine will be tried once the hose is done.");
    double built = 0;
    for (const Dossier *engine : fittedEngines(game))
        built += engine->thrust;
    const QString thrust = formatValue(rating.thrust.length(), Quantity::Force);
    return built > 0 ? tr("The engine gives %1, and was built for %2.")
                           .arg(thrust, formatValue(built, Quantity::Force))
                     : tr("The engine gives %1.").arg(thrust);
}

void ChecklistPanel::refresh()
{
    constexpr int tallest = 260; // px
    if (!isVisible())
        return;
    const GameState &game = m_expedition.game();
    m_engine->setText(engineText());
    m_hint->setText(isPursued(game) ? tr("Hint · %1").arg(formatSpan(nextHint(game))) : tr("Hint"));
    m_hint->setEnabled(m_expedition.mayAskHint());
    m_overhaul->setEnabled(m_expedition.mayOverhaul());

    Offers offers;
    for (const Fault *fault : faultsAtHand(game)) {
        if (fault->hints > 0)
            offers.push_back({"hint-" + fault->kind + fault->part, hintsOn(game, *fault)});
    }
    std::vector<Task> tasks = checklistOf(game);
    const auto left = std::ranges::count(tasks, false, &Task::isDone);
    if (left > 0)
        offers.push_back({.title = tr("To do: %1 of %2").arg(left).arg(tasks.size())});
    std::erase_if(tasks, [](const Task &task) { return task.isDone; });
    for (const Task &task : tasks) {
        Subjects subjects;
        for (const QString &id : task.parts)
            subjects.emplace_back(PartRef{id});
        for (const int id : task.pipes)
            subjects.emplace_back(PipeRef{id});
        const auto show = [this, subjects] { m_expedition.document().selection().set(subjects); };
        offers.push_back({.key = "task-" + task.text,
                          .title = task.text,
                          .actions = {{tr("Show"), show, !subjects.empty()}}});
    }
    m_list->setOffers(offers);
    m_list->setHidden(offers.empty());
    m_list->setFixedHeight(
        std::min(tallest, m_list->widget()->heightForWidth(m_list->viewport()->width()) + 4));
}

void ChecklistPanel::askHint()
{
    m_expedition.askHint();
}

void ChecklistPanel::trim()
{
    Document &document = m_expedition.document();
    try {
        const Trim trimmed = trimEngine(document.prediction().latestGame());
        const QString offer = tr("With these parts the sizer reaches %1. It sets their "
                                 "sizes and the pipes' bores. Try the result on the test stand.")
                                  .arg(formatValue(trimmed.thrust, Quantity::Force));
        if (confirm(this, tr("Trim the Engine"), (offer + "\n\n" + trimmed.limit).trimmed()))
            document.history().apply(trimmed.edit, tr("Trim the Engine"));
    } catch (const InputError &error) {
        emit document.refused(error.message());
    }
}

QString ChecklistPanel::selectedPart() const
{
    const QStringList parts = m_expedition.document().selection().parts();
    if (parts.size() == 1)
        return parts.front();
    emit m_expedition.document().refused(tr("Select one part of the ship first."));
    return {};
}

void ChecklistPanel::overhaul()
{
    const QString part = selectedPart();
    if (!part.isEmpty() &&
        confirm(this, tr("Overhaul"),
                tr("Stripping %1 takes %2. If it has seized or choked, a kit frees it.")
                    .arg(inQuotes(m_expedition.game().nameOf(part)),
                         formatSpan(rules().overhaulLabour))))
        m_expedition.overhaul(part);
}

void ChecklistPanel::dumpLiquid()
{
    const QString tank = selectedPart();
    if (!tank.isEmpty() && confirm(this, tr("Dump"),
                                   tr("The liquid in %1 will be gone for good.")
                                       .arg(inQuotes(m_expedition.game().nameOf(tank)))))
        m_expedition.order(Jettison{.liquids = {tank}});
}

} // namespace hardstart
