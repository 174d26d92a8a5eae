#include "views/report/sweep_panel.h"

#include "core/base/input_error.h"
#include "views/report/curve_chart.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace hardstart {
namespace {

constexpr double longestFiring = 3600; // s

/// Any number of a design may be swept, even one that cannot change while it runs.
Choices numberChoices(const PartType &type)
{
    Choices choices;
    for (const TunableSpec &spec : type.tunables) {
        if (spec.kind == TunableSpec::Kind::Number)
            choices.push_back({spec.name, spec.label});
    }
    return choices;
}

/// The first to try sweeping: a nozzle, because every engine answers to its throat.
QString likeliestPart(const ShipDesign &design)
{
    const auto found = std::ranges::find_if(design.parts, [](const PartDesign &part) {
        return static_cast<bool>(part.type->capabilities.engine);
    });
    return found == design.parts.end() ? QString() : found->id;
}

/// Keeps what was chosen if it is still on offer, and otherwise tries `usual`.
void offer(ChoiceBox *box, const Choices &choices, const QString &usual = {})
{
    const QString chosen = box->chosen();
    box->setChoices(choices);
    box->choose(box->findData(chosen) >= 0 ? chosen : usual);
}

template <typename Widget>
Widget *named(const QString &name, const QString &spokenName)
{
    auto *widget = new Widget;
    widget->setObjectName(name);
    widget->setAccessibleName(spokenName);
    widget->setFixedWidth(128);
    return widget;
}

} // namespace

SweepPanel::SweepPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document),
      m_sweptPart(named<ChoiceBox>("sweptPart", tr("Part to vary"))),
      m_setting(named<ChoiceBox>("sweptSetting", tr("Setting to vary"))),
      m_readPart(named<ChoiceBox>("readPart", tr("Part to read"))),
      m_reading(named<ChoiceBox>("reading", tr("Reading"))),
      m_from(named<QLineEdit>("sweepFrom", tr("From"))),
      m_to(named<QLineEdit>("sweepTo", tr("To"))),
      m_seconds(named<QLineEdit>("sweepSeconds", tr("Time at which to read"))),
      m_button(named<QPushButton>("sweepButton", {})), m_progress(new QProgressBar),
      m_chart(new CurveChart)
{
    m_seconds->setText(formatValue(Sweep().seconds, Quantity::Time));
    m_button->setProperty("primary", true);
    m_progress->setRange(0, Sweep().steps);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setVerticalSpacing(2);
    auto addRow = [layout, row = 0](const QString &label, QWidget *first, QWidget *second) mutable {
        layout->addWidget(theme::plainLabel(label, theme::dimText), row, 0);
        layout->addWidget(first, row, 1);
        layout->addWidget(second, row++, 2);
    };
    addRow(tr("Vary"), m_sweptPart, m_setting);
    addRow(tr("From, to"), m_from, m_to);
    addRow(tr("Read"), m_readPart, m_reading);
    addRow(tr("After"), m_seconds, m_button);
    layout->addWidget(m_progress, 4, 1, 1, 2, Qt::AlignTop);
    layout->addWidget(m_chart, 0, 3, 5, 1);
    layout->setColumnStretch(3, 1);
    layout->setRowStretch(4, 1);

    connect(m_sweptPart, &QComboBox::activated, this, &SweepPanel::listSettings);
    connect(m_setting, &QComboBox::activated, this, &SweepPanel::suggestRange);
    connect(m_readPart, &QComboBox::activated, this, &SweepPanel::listReadings);
    connect(m_button, &QPushButton::clicked, this,
            [this] { m_running ? setRunning(false) : start(); });
    for (const QLineEdit *field : {m_from, m_to, m_seconds})
        connect(field, &QLineEdit::returnPressed, this, &SweepPanel::start);
    connect(&document.prediction(), &Prediction::designChanged, this, &SweepPanel::listParts);
    connect(&document.selection(), &Selection::changed, this, &SweepPanel::followSelection);
    connect(&document, &Document::replaced, this, &SweepPanel::forget);
    connect(m_chart, &CurveChart::pointChosen, this, [this](Vec2 point) { adopt(point.x); });
    m_chart->setToolTip(tr("Click a point to give the ship that value."));
    forget();
    listParts();
}

void SweepPanel::adopt(double value)
{
    const std::optional<ValueRef> swept = m_document.plan().findTunable(m_sweptPath);
    if (!swept)
        return;
    ShipDesign design = m_document.design();
    design.retune(swept->part, swept->index, value);
    const PartDesign &part = design.parts[swept->part];
    m_document.history().apply(
        difference(m_document.design(), design),
        tr("Set “%1” of %2").arg(part.type->tunables[swept->index].label, part.id));
}

void SweepPanel::forget()
{
    setRunning(false);
    m_sweptPart->clear();
    m_setting->clear();
    m_rangeFor.clear();
    m_chart->setCurve({.hint = tr("Choose a setting to vary and a reading to watch. A copy of the "
                                  "ship is fired on the test stand for each value.")});
}

void SweepPanel::listParts()
{
    Choices swept;
    Choices read{{QString(), tr("Whole ship")}};
    for (const TunableSpec::Choice &part : partChoices(m_document.design(), ValueFilter::All)) {
        read.push_back(part);
        if (!numberChoices(*partOf(m_document.plan(), PartRef{part.name})->type).empty())
            swept.push_back(part);
    }
    offer(m_sweptPart, swept, likeliestPart(m_document.design()));
    offer(m_readPart, read);
    listSettings();
    listReadings();
}

void SweepPanel::listSettings()
{
    const PartDesign *part = partOf(m_document.plan(), PartRef{m_sweptPart->chosen()});
    offer(m_setting, part ? numberChoices(*part->type) : Choices());
    m_button->setEnabled(m_running || sweptSpec());
    if (sweptPath() != m_rangeFor)
        suggestRange();
}

void SweepPanel::listReadings()
{
    Choices choices;
    for (const Measurement &reading : readings())
        choices.push_back({reading.label, reading.label});
    offer(m_reading, choices, QObject::tr("Thrust"));
}

void SweepPanel::followSelection()
{
    const PartDesign *part = partOf(m_document.plan(), m_document.selection().focus());
    if (!part || m_running || m_sweptPart->findData(part->id) < 0)
        return;
    m_sweptPart->choose(part->id);
    listSettings();
}

Subject SweepPanel::readSubject() const
{
    return m_readPart->chosen().isEmpty() ? Subject() : PartRef{m_readPart->chosen()};
}

std::vector<Measurement> SweepPanel::readings() const
{
    const PartDesign *part = partOf(m_document.plan(), readSubject());
    if (!part)
        return measure(m_document.snapshot().player(), WholeShip());
    // From the type, because the snapshot may not have the part yet.
    std::vector<Measurement> found;
    for (const ReadingSpec &spec : part->type->readings) {
        if (!spec.hidden)
            found.push_back({spec.label, spec.quantity});
    }
    return found;
}

QString SweepPanel::sweptPath() const
{
    return m_sweptPart->chosen() + '.' + m_setting->chosen();
}

const TunableSpec *SweepPanel::sweptSpec() const
{
    const std::optional<ValueRef> swept = m_document.plan().findTunable(sweptPath());
    return swept ? &m_document.design().parts[swept->part].type->tunables[swept->index] : nullptr;
}

void SweepPanel::suggestRange()
{
    m_rangeFor = sweptPath();
    const TunableSpec *spec = sweptSpec();
    if (!spec) {
        m_from->clear();
        m_to->clear();
        return;
    }
    const PartDesign *part = partOf(m_document.plan(), PartRef{m_sweptPart->chosen()});
    const double value = part->tuning[part->type->tunableIndex(spec->name)];
    const bool isWhole = value == 0 || spec->quantity == Quantity::Share;
    m_shownFrom = isWhole ? spec->minimum : std::max(spec->minimum, 0.5 * value);
    m_shownTo = isWhole ? spec->maximum : std::min(spec->maximum, 1.5 * value);
    m_from->setText(spec->format(m_shownFrom));
    m_to->setText(spec->format(m_shownTo));
}

void SweepPanel::start()
{
    const TunableSpec *spec = sweptSpec();
    const int index = m_reading->currentIndex();
    if (!spec || index < 0)
        return;
    setRunning(false);
    Sweep sweep{sweptPath(), [subject = readSubject(), index](const Ship &ship) {
                    return measure(ship, subject)[index].value;
                }};
    try {
        sweep.from = parseAsShown(*spec, m_from->text(), unitOnShow(*spec, m_shownFrom));
        sweep.to = parseAsShown(*spec, m_to->text(), unitOnShow(*spec, m_shownTo));
        sweep.seconds =
            TunableSpec{.quantity = Quantity::Time, .minimum = tickLength, .maximum = longestFiring}
                .parse(m_seconds->text());
    } catch (const InputError &error) {
        m_chart->setCurve({.hint = theme::capitalised(error.message())});
        return;
    }
    const auto titleOf = [](const ChoiceBox *value, const ChoiceBox *part) {
        return part->chosen().isEmpty() ? value->currentText()
                                        : tr("%1 of %2").arg(value->currentText(), part->chosen());
    };
    m_chart->setCurve({.across = {titleOf(m_setting, m_sweptPart), spec->quantity},
                       .up = {titleOf(m_reading, m_readPart), readings()[index].quantity},
                       .hint = tr("No value has given a reading yet.")});
    m_sweptPath = sweep.tunable;
    sweep.limits = m_document.prediction().limits();
    setRunning(true);
    m_background.start([this, sweep, catalogue = m_document.catalogue(),
                        plan = m_document.sharedPlan()](const std::stop_token &stop,
                                                        const Background::Reply &reply) {
        sweep.run(
            catalogue, *plan,
            [&](const Sweep::Point &point) { reply([this, point] { add(point); }); }, stop);
        reply([this] { setRunning(false); });
    });
}

void SweepPanel::add(const Sweep::Point &point)
{
    m_progress->setValue(m_progress->value() + 1);
    if (!point.reading)
        return;
    CurveChart::Curve curve = m_chart->curve();
    const bool isFirstFailure =
        point.failed && std::ranges::none_of(curve.marks, &CurveChart::Mark::isFault);
    curve.line.push_back({point.value, *point.reading});
    curve.marks.push_back(
        {curve.line.back(), point.failed, isFirstFailure ? tr("something broke") : QString()});
    m_chart->setCurve(std::move(curve));
}

void SweepPanel::setRunning(bool running)
{
    if (!running)
        m_background.stop();
    m_running = running;
    m_button->setText(running ? tr("Cancel") : tr("Sweep"));
    m_progress->setValue(0);
    m_progress->setVisible(running);
}

} // namespace hardstart
