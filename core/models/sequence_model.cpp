#include "core/models/sequence_model.h"

#include "core/base/input_error.h"

namespace hardstart {
namespace {

/// Always in seconds, as that is what a bare number is read as.
QString waitText(double seconds)
{
    return SequenceModel::tr("%L1 s").arg(seconds);
}

double parseDuration(const QString &text)
{
    const double seconds = text.trimmed().isEmpty() ? 0 : parseValue(text, Quantity::Time);
    if (seconds < 0)
        throw InputError(SequenceModel::tr("A time cannot be negative."));
    return seconds;
}

} // namespace

void SequenceModel::setPlan(std::shared_ptr<const ShipPlan> plan)
{
    m_plan = std::move(plan);
    reload();
}

void SequenceModel::setKind(SequenceKind kind)
{
    m_kind = kind;
    reload();
}

void SequenceModel::reload()
{
    const ShipDesign &design = m_plan->design;
    const Sequence &steps =
        m_kind == SequenceKind::Start ? design.startSequence : design.stopSequence;
    if (steps.size() != m_steps.size()) {
        beginResetModel();
        m_steps = steps;
        endResetModel();
    } else if (!steps.empty()) {
        m_steps = steps;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

bool SequenceModel::isAwaited(int row) const
{
    const QString &engine = m_steps[row].engine;
    return std::ranges::count(m_steps.begin(), m_steps.begin() + row, engine,
                              &SequenceStep::engine) == m_awaited.value(engine, -1);
}

void SequenceModel::setProgress(const Ship &ship)
{
    QHash<QString, int> awaited;
    if (ship.sequence.kind == m_kind)
        awaited.insert({}, ship.sequence.next);
    for (const EngineState &engine : ship.engines) {
        if (engine.sequence.kind == m_kind)
            awaited.insert(engine.name, engine.sequence.next);
    }
    if (m_awaited == awaited)
        return;
    m_awaited = awaited;
    if (!m_steps.empty())
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

void SequenceModel::request(const Sequence &steps, const QString &description)
{
    Edit edit;
    (m_kind == SequenceKind::Start ? edit.startSequence : edit.stopSequence) = steps;
    emit editRequested(edit, description);
}

bool SequenceModel::insertStep(int row, const QString &part)
{
    const Choices parts = partChoices(m_plan->design, ValueFilter::Settable);
    if (parts.empty()) {
        emit refused(tr("A step sets something on a part, such as a valve. Place one first."));
        return false;
    }
    auto chosen = std::ranges::find(parts, part, &TunableSpec::Choice::name);
    if (chosen == parts.end())
        chosen = std::ranges::find_if(parts, [this](const TunableSpec::Choice &each) {
            return partOf(*m_plan, PartRef{each.name})->type->operated >= 0;
        });
    SequenceStep step{.engine = row > 0 ? m_steps[row - 1].engine : QString()};
    aim(step, (chosen == parts.end() ? parts.front() : *chosen).name);
    Sequence steps = m_steps;
    steps.insert(steps.begin() + row, step);
    request(steps, tr("Add a step"));
    return true;
}

void SequenceModel::removeStep(int row)
{
    Sequence steps = m_steps;
    steps.erase(steps.begin() + row);
    request(steps, tr("Remove a step"));
}

void SequenceModel::swapSteps(int first, int second)
{
    Sequence steps = m_steps;
    std::swap(steps[first], steps[second]);
    request(steps, tr("Move a step"));
}

const TunableSpec *SequenceModel::tunableOf(const SequenceStep &step) const
{
    const std::optional<ValueRef> ref = m_plan->findTunable(step.target);
    return ref ? &m_plan->design.parts[ref->part].type->tunables[ref->index] : nullptr;
}

Choices SequenceModel::valuesOf(const QString &path, ValueFilter filter) const
{
    const PartDesign *part = partOf(*m_plan, PartRef{ValuePath(path).part});
    return part ? valueChoices(*part->type, filter) : Choices();
}

Choices SequenceModel::choices(const QModelIndex &index) const
{
    const SequenceStep &step = m_steps[index.row()];
    switch (index.column()) {
    case Part:
        return partChoices(m_plan->design, ValueFilter::Settable);
    case Setting:
        return valuesOf(step.target, ValueFilter::Settable);
    case Value: {
        const TunableSpec *tunable = tunableOf(step);
        if (tunable && tunable->kind == TunableSpec::Kind::Switch)
            return {{"0", tunable->format(0)}, {"1", tunable->format(1)}};
        return tunable ? tunable->choices : Choices();
    }
    case WatchedPart: {
        Choices parts = partChoices(m_plan->design, ValueFilter::All);
        parts.insert(parts.begin(), {QString(), tr("no condition")});
        return parts;
    }
    case WatchedValue:
        return step.condition ? valuesOf(step.condition->reading, ValueFilter::All) : Choices();
    case EngineName: {
        Choices engines{{QString(), tr("the whole ship")}};
        for (const Engine &engine : m_plan->engines())
            engines.push_back({engine.name, engine.name});
        return engines;
    }
    case Comparison:
        return {{"above", tr("above")}, {"below", tr("below")}};
    default:
        return {};
    }
}

QString SequenceModel::cellText(const SequenceStep &step, int column) const
{
    const TunableSpec *tunable = tunableOf(step);
    const QString part = ValuePath(step.target).part;
    switch (column) {
    case Wait:
        return waitText(step.wait);
    case Part:
        return tunable ? part : tr("%1 (missing)").arg(part);
    case Setting:
        return tunable ? tunable->label : QString();
    case Value:
        return tunable ? tunable->format(step.value) : QString();
    case EngineName:
        return step.engine;
    case Ramp:
        return step.ramp > 0 ? waitText(step.ramp) : QString();
    default:
        break;
    }
    if (!step.condition)
        return {};
    const ValuePath watched(step.condition->reading);
    if (column == WatchedPart)
        return watched.part;
    if (column == Comparison)
        return step.condition->above ? tr("above") : tr("below");
    if (column == Threshold)
        return formatValue(step.condition->threshold, quantityOf(*m_plan, step.condition->reading));
    const Choices values = valuesOf(step.condition->reading, ValueFilter::All);
    const auto found = std::ranges::find(values, watched.value, &TunableSpec::Choice::name);
    return found == values.end() ? watched.value : found->label;
}

void SequenceModel::aim(SequenceStep &step, const QString &part) const
{
    const PartDesign *design = partOf(*m_plan, PartRef{part});
    const Choices values = valuesOf(part + '.', ValueFilter::Settable);
    if (!design || values.empty())
        throw InputError(tr("%1 has nothing to set.").arg(part));
    const PartType &type = *design->type;
    const int chosen = type.operated >= 0 ? type.operated : type.tunableIndex(values[0].name);
    const TunableSpec &tunable = type.tunables[chosen];
    step.target = part + '.' + tunable.name;
    step.value = chosen != type.operated         ? design->tuning[chosen]
                 : m_kind == SequenceKind::Start ? tunable.maximum
                                                 : tunable.minimum;
}

void SequenceModel::setCell(SequenceStep &step, int column, const QString &text) const
{
    if (column == Wait) {
        step.wait = parseDuration(text);
    } else if (column == Ramp) {
        step.ramp = parseDuration(text);
    } else if (column == EngineName) {
        step.engine = text;
    } else if (column == Part) {
        aim(step, text);
    } else if (column == Setting) {
        step.target = ValuePath(step.target).part + '.' + text;
        if (const std::optional<ValueRef> ref = m_plan->findTunable(step.target))
            step.value = m_plan->design.parts[ref->part].tuning[ref->index];
    } else if (column == Value) {
        if (const TunableSpec *tunable = tunableOf(step))
            step.value = parseAsShown(*tunable, text, unitOnShow(*tunable, step.value));
    } else if (column == WatchedPart) {
        const Choices values = valuesOf(text + '.', ValueFilter::All);
        step.condition.reset();
        if (!values.empty())
            step.condition = SequenceStep::Condition{text + '.' + values[0].name};
    } else if (step.condition) {
        SequenceStep::Condition &condition = *step.condition;
        const Quantity quantity = quantityOf(*m_plan, condition.reading);
        if (column == WatchedValue)
            condition.reading = ValuePath(condition.reading).part + '.' + text;
        else if (column == Comparison)
            condition.above = text == "above";
        else
            condition.threshold =
                parseMeasure(text, quantity, displayUnit(condition.threshold, quantity)).value();
    }
}

int SequenceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_steps.size());
}

int SequenceModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SequenceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return isAwaited(section) ? QStringLiteral("▶") : QString::number(section + 1);
    return QStringList{tr("Wait"),      tr("Part"),    tr("Setting"), tr("To"),    tr("Over"),
                       tr("Only once"), tr("Reading"), tr("Is"),      tr("Value"), tr("Engine")}
        .value(section);
}

QVariant SequenceModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    return cellText(m_steps[index.row()], index.column());
}

Qt::ItemFlags SequenceModel::flags(const QModelIndex &index) const
{
    const bool editable =
        index.isValid() && (index.column() <= WatchedPart || index.column() == EngineName ||
                            m_steps[index.row()].condition);
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool SequenceModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    // Reading back the rounded text would change the value.
    if (value == data(index))
        return true;
    Sequence steps = m_steps;
    try {
        setCell(steps[index.row()], index.column(), value.toString());
    } catch (const InputError &error) {
        emit refused(error.message());
        return false;
    }
    request(steps, tr("Change a step"));
    return true;
}

} // namespace hardstart
