#include "views/engines/size_dialog.h"

#include "core/base/input_error.h"
#include "core/sizing/engine_graph.h"
#include "views/engines/sizing_preview.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace hardstart {
namespace {

constexpr double usualBurnTime = 60; // s

TunableSpec goalSpec(const QString &name, const QString &label, const QString &help,
                     Quantity quantity, Range range, bool automatic = false)
{
    return {.name = name,
            .label = label,
            .help = help,
            .quantity = quantity,
            .minimum = range.least,
            .maximum = range.most,
            .automatic = automatic};
}

} // namespace

SizeDialog::SizeDialog(Document &document, const QString &engine,
                       const std::optional<Request> &earlier, QWidget *parent)
    : QDialog(parent), m_document(document),
      m_offered(withDefaults(document.plan(), *document.catalogue(),
                             {.burnTime = usualBurnTime, .nozzle = engine})),
      m_goals(m_offered), m_engine(new ChoiceBox), m_place(new ChoiceBox),
      m_sizesTanks(new QCheckBox(tr("Size the tanks and batteries"))), m_preview(new SizingPreview),
      m_verdict(theme::paragraph({}, theme::text)), m_progress(new QProgressBar)
{
    setWindowTitle(tr("Size Engine"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1560, 800).boundedTo(parent->window()->size() - QSize(40, 40)));
    const GameState &game = document.snapshot().game;
    m_goals.ambientPressure =
        game.airAround(game.player()).pressure > atmosphere / 2 ? atmosphere : 0;
    if (earlier && earlier->goals.nozzle == engine) {
        m_goals.ambientPressure = earlier->goals.ambientPressure;
        for (const GoalSpec &goal : goalSpecs) {
            if (earlier->offered.*goal.member == m_offered.*goal.member)
                m_goals.*goal.member = earlier->goals.*goal.member;
        }
    }
    m_verdict->setObjectName("sizingVerdict");
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    m_verdict->setAlignment(Qt::AlignTop);
    m_progress->setRange(0, 0);
    m_progress->setFixedHeight(4);
    m_progress->setTextVisible(false);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applySizing");
    m_apply->setProperty("primary", true);
    auto *layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addWidget(makeGoals(), 0, 0, 3, 1);
    layout->addWidget(m_verdict, 0, 1);
    layout->addWidget(m_progress, 1, 1);
    layout->addWidget(m_preview, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(2, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &SizeDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preview, &SizingPreview::locksChanged, this, &SizeDialog::start);
    connect(&document.prediction(), &Prediction::designChanged, this, &QDialog::reject);
    showGoals();
    m_fields.front().second->setFocus();
    start();
}

QWidget *SizeDialog::makeGoals()
{
    auto *goals = new QWidget;
    auto *form = new QFormLayout(goals);
    form->setContentsMargins({});
    form->addRow(theme::heading(tr("Goals")));
    Choices engines{{QString(), tr("All that fire first")}};
    for (const Engine &engine : m_document.plan().engines())
        engines.push_back({engine.name, engine.name});
    m_engine->setChoices(engines);
    m_engine->choose(m_goals.nozzle);
    form->addRow(tr("Engine"), m_engine);
    form->setRowVisible(m_engine, engines.size() > 2);

    namespace ranges = goal_ranges;
    addGoal(form, &EngineGoals::thrust,
            goalSpec("thrust", tr("Thrust"), tr("Of the engines together, where they will run."),
                     Quantity::Force, ranges::thrust));
    addGoal(form, &EngineGoals::chamberPressure,
            goalSpec("chamberPressure", tr("Chamber pressure"),
                     tr("More gives a smaller engine that does better in air, and needs stronger "
                        "pumps or tanks."),
                     Quantity::Pressure, ranges::chamberPressure));
    addGoal(form, &EngineGoals::mixtureRatio,
            goalSpec("mixtureRatio", tr("Mixture ratio"),
                     tr("Oxidiser over fuel, by mass. It starts at that which gives the most "
                        "specific impulse."),
                     Quantity::Number, ranges::mixtureRatio));
    addGoal(form, &EngineGoals::burnTime,
            goalSpec("burnTime", tr("Burn time"), tr("At full thrust."), Quantity::Time,
                     ranges::burnTime));
    m_sizesTanks->setObjectName("sizesTanks");
    m_sizesTanks->setChecked(true);
    form->addRow(m_sizesTanks);
    m_place->setObjectName("place");
    m_place->setChoices({{"vacuum", tr("In a vacuum")}, {"sea-level", tr("At sea level")}});
    m_place->setCurrentIndex(m_goals.ambientPressure > 0 ? 1 : 0);
    form->addRow(tr("Runs"), m_place);
    addGoal(form, &EngineGoals::areaRatio,
            goalSpec("areaRatio", tr("Area ratio"),
                     tr("Left to itself, it suits the air outside. In a vacuum it stays as it is."),
                     Quantity::Number, ranges::areaRatio, true));
    addGoal(form, &EngineGoals::turbineTemperature,
            goalSpec("turbineTemperature", tr("Turbine temperature"),
                     tr("Hotter gas gives more power, until the blades melt."),
                     Quantity::Temperature, ranges::turbineTemperature, true));
    form->addRow(theme::paragraph(tr("A copy is sized and fired as you change these. Tick a "
                                     "setting in the list to keep it as it is."),
                                  theme::faintText));
    goals->setFixedWidth(std::max(300, form->minimumSize().width()));

    connect(m_engine, &QComboBox::activated, this, &SizeDialog::takeDefaults);
    connect(m_place, &QComboBox::activated, this, &SizeDialog::start);
    connect(m_sizesTanks, &QCheckBox::toggled, this, &SizeDialog::start);
    return goals;
}

void SizeDialog::addGoal(QFormLayout *form, Goal goal, const TunableSpec &spec)
{
    auto *field = new ValueField(spec);
    field->setObjectName(spec.name);
    form->addRow(spec.label, field);
    m_fields.emplace_back(goal, field);
    connect(field, &ValueField::valueEntered, this, [this, goal](double value) {
        m_goals.*goal = value > 0 ? std::optional(value) : std::nullopt;
        start();
    });
    connect(field, &ValueField::refused, this, [this](const QString &reason) {
        m_verdict->setText(reason);
        theme::setTextColour(m_verdict, theme::caution);
    });
}

/// Another engine may have other propellants.
void SizeDialog::takeDefaults()
{
    m_goals = {.burnTime = m_goals.burnTime, .nozzle = m_engine->chosen()};
    start();
}

void SizeDialog::showGoals()
{
    for (const auto &[goal, field] : m_fields) {
        field->setValue((m_goals.*goal).value_or(0));
        if (goal == &EngineGoals::mixtureRatio)
            field->setEnabled(m_goals.mixtureRatio.has_value());
        else if (goal == &EngineGoals::burnTime)
            field->setEnabled(m_sizesTanks->isChecked());
    }
}

void SizeDialog::start()
{
    m_goals.ambientPressure = m_place->currentIndex() > 0 ? atmosphere : 0;
    EngineGoals goals = m_goals;
    std::tie(goals.kept, goals.keptPipes) = m_preview->locks();
    if (!m_sizesTanks->isChecked())
        goals.burnTime.reset();
    m_result.reset();
    present();
    m_background.start([this, goals, catalogue = m_document.catalogue(),
                        plan = m_document.sharedPlan()](const std::stop_token &stop,
                                                        const Background::Reply &reply) {
        const auto onFiring = [&](int done) {
            reply([this, done] { m_verdict->setText(tr("Test firing %1…").arg(done + 1)); });
        };
        SizingResult result;
        try {
            result = sizeEngine(*plan, catalogue, goals, stop, onFiring);
        } catch (const InputError &error) {
            result = {goals, theme::capitalised(error.message())};
        }
        reply([this, result] {
            m_result = result;
            for (const Goal goal :
                 {&EngineGoals::thrust, &EngineGoals::chamberPressure, &EngineGoals::mixtureRatio})
                m_goals.*goal = result.goals.*goal;
            present();
        });
    });
}

void SizeDialog::present()
{
    showGoals();
    m_progress->setVisible(!m_result);
    m_apply->setEnabled(m_result && m_result->isMet());
    if (!m_result) {
        m_verdict->setText(tr("Finding the flows and pressures…"));
        theme::setTextColour(m_verdict, theme::dimText);
        return;
    }
    m_preview->setResult(*m_result);
    const bool isSound = m_result->isMet() && m_result->warnings.isEmpty();
    m_verdict->setText(m_result->isMet()
                           ? (QStringList{m_result->summary()} + m_result->warnings).join('\n')
                           : m_result->refusal);
    theme::setTextColour(m_verdict, isSound ? theme::good : theme::caution);
}

void SizeDialog::apply()
{
    if (!m_result || !m_result->isMet())
        return;
    const Edit edit = difference(m_document.design(), m_result->design);
    m_document.prediction().disconnect(this);
    m_document.history().apply(edit, tr("Size the engine"));
    accept();
}

/// Enter in a goal takes the goal in, and must not apply the sizes from before it.
void SizeDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !qobject_cast<QLineEdit *>(focusWidget()))
        QDialog::keyPressEvent(event);
}

} // namespace hardstart
