#include "core/models/tuning_model.h"

#include "core/base/input_error.h"
#include "core/ship/placing.h"

namespace hardstart {
namespace {

enum PipeRow { KindRow, BoreRow, RatingRow, RoughnessRow, LiquidRow, TemperatureRow };

bool areAlike(const TunableSpec &a, const TunableSpec &b)
{
    return a.name == b.name && a.kind == b.kind && a.quantity == b.quantity &&
           a.choices.size() == b.choices.size();
}

} // namespace

TunableSpec TuningModel::boreSpec()
{
    return {.name = "bore_m",
            .label = tr("Bore"),
            .help = tr("The inside diameter. A wider pipe loses less pressure, but weighs more "
                       "and takes longer to fill."),
            .quantity = Quantity::Length,
            .minimum = smallestBore,
            .maximum = largestBore};
}

std::vector<TunableSpec> TuningModel::partSpecs(const PartDesign &part) const
{
    std::vector<TunableSpec> specs = part.type->tunables;
    for (const LinkSpec &link : part.type->links) {
        if (const int row = part.type->tunableIndex(link.comparedWith); row >= 0)
            specs[row].quantity = quantityOf(*m_plan, part.links.value(link.name));
    }
    return specs;
}

std::vector<TunableSpec> TuningModel::pipeSpecs() const
{
    TunableSpec kind{.name = "kind", .label = tr("Kind"), .kind = TunableSpec::Kind::Choice};
    for (const PipeKind &each : m_catalogue->pipeKinds)
        kind.choices.push_back({each.name, each.label});
    kind.maximum = static_cast<double>(kind.choices.size()) - 1;
    const TunableSpec rating{.name = "rating_pa",
                             .label = tr("Rating"),
                             .help = tr("The pressure that it is built for. Left automatic, that "
                                        "is the highest that can reach it."),
                             .quantity = Quantity::Pressure,
                             .minimum = 1e4,
                             .maximum = 2e8,
                             .automatic = true};
    const TunableSpec roughness{
        .name = "roughness_m",
        .label = tr("Roughness"),
        .help = tr("The height of the bumps on its wall. A rough pipe loses more pressure."),
        .quantity = Quantity::Length,
        .maximum = 0.01};
    TunableSpec liquid{.name = "liquid",
                       .label = tr("Liquid"),
                       .help = tr("What it starts full of. A full line needs no time to prime."),
                       .kind = TunableSpec::Kind::Choice,
                       .maximum = static_cast<double>(m_catalogue->fluids.count()),
                       .contents = true,
                       .choices = {{"none", tr("None")}}};
    for (FluidId fluid = 0; fluid < m_catalogue->fluids.count(); ++fluid)
        liquid.choices.push_back(
            {m_catalogue->fluids[fluid].name, m_catalogue->fluids[fluid].label});
    const TunableSpec temperature{
        .name = "temperature_k",
        .label = tr("Temperature"),
        .help =
            tr("Of that liquid. Left automatic, it is the one that the liquid is usually kept at."),
        .quantity = Quantity::Temperature,
        .minimum = 2,
        .maximum = 1000,
        .automatic = true,
        .contents = true};
    return {kind, boreSpec(), rating, roughness, liquid, temperature};
}

bool TuningModel::isAutomated(const QString &path) const
{
    const auto trims = [&](const PartDesign &part) {
        return std::ranges::any_of(part.type->links, [&](const LinkSpec &link) {
            return link.writes && part.links.value(link.name) == path;
        });
    };
    const ShipDesign &design = m_plan->design;
    return std::ranges::count(design.startSequence, path, &SequenceStep::target) > 0 ||
           std::ranges::any_of(design.parts, trims);
}

PipeDesign TuningModel::retuned(PipeDesign pipe, int row, double value) const
{
    if (row == KindRow) {
        pipe.kind = &m_catalogue->pipeKinds[static_cast<size_t>(value)];
        pipe.roughness = pipe.kind->roughness;
    } else if (row == LiquidRow) {
        pipe.liquid = static_cast<FluidId>(value) - 1;
        pipe.temperature = 0;
    } else if (row == BoreRow || row == RatingRow) {
        (row == BoreRow ? pipe.bore : pipe.rating) = value;
    } else {
        (row == RoughnessRow ? pipe.roughness : pipe.temperature) = value;
    }
    return pipe;
}

std::vector<TunableSpec> TuningModel::sharedSpecs(const Subjects &subjects) const
{
    if (subjects.empty())
        return {};
    if (pipeOf(*m_plan, subjects[0]))
        return pipeSpecs();
    std::vector<TunableSpec> specs = partSpecs(*partOf(*m_plan, subjects[0]));
    for (size_t other = 1; other < subjects.size() && !specs.empty(); ++other) {
        const std::vector<TunableSpec> theirs = partSpecs(*partOf(*m_plan, subjects[other]));
        std::erase_if(specs, [&](const TunableSpec &ours) {
            return std::ranges::none_of(theirs,
                                        [&](const auto &each) { return areAlike(ours, each); });
        });
    }
    return specs;
}

double TuningModel::designedValue(const Subject &subject, int row) const
{
    if (const PartDesign *part = partOf(*m_plan, subject))
        return part->tuning[part->type->tunableIndex(spec(row).name)];
    const PipeDesign &pipe = *pipeOf(*m_plan, subject);
    return std::array{static_cast<double>(pipe.kind - m_catalogue->pipeKinds.data()),
                      pipe.bore,
                      pipe.rating,
                      pipe.roughness,
                      pipe.liquid + 1.0,
                      pipe.temperature}[row];
}

/// The designed value, until the ship has caught up with it.
double TuningModel::liveValue(const Ship &ship, int row) const
{
    const double designed = designedValue(m_subjects[0], row);
    const PartDesign *running = partOf(*ship.plan, m_subjects[0]);
    if (!running || running->type != m_type)
        return designed;
    const int tunable = m_type->tunableIndex(spec(row).name);
    return running->tuning[tunable] == designed
               ? ship.parts[ship.plan->map.partIndex(running->id)].tuning[tunable]
               : designed;
}

void TuningModel::show(std::shared_ptr<const ShipPlan> plan, const GameState &game,
                       const Subject &subject, const Subjects &others)
{
    m_catalogue = game.catalogue;
    m_plan = std::move(plan);
    m_hasRun = game.ticks > 0;
    const PartDesign *part = partOf(*m_plan, subject);
    const PartType *type = part ? part->type : nullptr;
    Subjects subjects;
    if (part || pipeOf(*m_plan, subject)) {
        subjects = {subject};
        std::ranges::copy_if(others, std::back_inserter(subjects), [&](const Subject &other) {
            return other.index() == subject.index() && other != subject && exists(*m_plan, other);
        });
    }

    std::vector<TunableSpec> specs = sharedSpecs(subjects);
    const bool resets = subject != m_subject || subjects != m_subjects || type != m_type ||
                        !std::ranges::equal(specs, m_specs, areAlike);
    if (resets) {
        beginResetModel();
        m_subject = subject;
        m_subjects = std::move(subjects);
        m_type = type;
        m_specs = std::move(specs);
    }
    std::vector<Values> values;
    for (int row = 0; row < rowCount(); ++row) {
        const double designed = designedValue(subject, row);
        const auto differs = [&](const Subject &each) {
            return designedValue(each, row) != designed;
        };
        values.push_back(
            {designed, liveValue(game.player(), row), std::ranges::any_of(m_subjects, differs)});
    }
    const bool changed = m_values != values;
    m_values = values;
    if (resets)
        endResetModel();
    else if (changed)
        emit dataChanged(index(0), index(rowCount() - 1));
}

int TuningModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_specs.size());
}

QVariant TuningModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return spec(index.row()).format(m_values[index.row()].live);
    case Qt::EditRole:
        return m_values[index.row()].live;
    case designedRole:
        return m_values[index.row()].designed;
    case differsRole:
        return m_values[index.row()].differs;
    default:
        return {};
    }
}

Qt::ItemFlags TuningModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool TuningModel::reshape(const QString &name, double value, Edit &edit)
{
    std::shared_ptr<const ShipPlan> plan = m_plan;
    bool reshapes = false;
    for (const Subject &subject : m_subjects) {
        const PartDesign *part = partOf(*plan, subject);
        std::optional<Barrel> shape = part ? part->barrel() : std::nullopt;
        if (!shape)
            continue;
        const Capabilities::Tank &tank = part->type->capabilities.tank;
        const int tunable = part->type->tunableIndex(name);
        if (tunable == tank.length.index)
            shape->length = qRound(value);
        else if (tunable == tank.width.index)
            shape->width = qRound(value);
        else if (tunable == tank.volume.index && value > shape->volume())
            shape = shapeToHold(*part, value);
        else
            continue;
        reshapes = true;
        try {
            const Edit stretch =
                stretching(*plan, plan->map.partIndex(part->id), *shape, *m_catalogue);
            plan = std::make_shared<const ShipPlan>(edited(plan->design, stretch), *m_catalogue);
        } catch (const InputError &error) {
            emit refused(error.message());
            return true;
        }
    }
    if (reshapes)
        edit = difference(m_plan->design, plan->design);
    return reshapes;
}

bool TuningModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || (role != Qt::EditRole && role != designedRole))
        return false;
    const int row = index.row();
    const double number = value.toDouble();
    const TunableSpec &tunable = spec(row);
    const bool inRange = number >= tunable.minimum && number <= tunable.maximum;
    const bool leftToTheGame = tunable.automatic && number == 0;
    if (!inRange && !leftToTheGame)
        return false;

    Edit edit;
    std::vector<SetTunable> tunings;
    const bool reshapes = reshape(tunable.name, number, edit);
    for (const Subject &subject : reshapes ? Subjects() : m_subjects) {
        const PartDesign *part = partOf(*m_plan, subject);
        if (!part) {
            edit.putPipes.push_back(retuned(*pipeOf(*m_plan, subject), row, number));
            continue;
        }
        // Throttling a valve by hand must not leave it open before the next start.
        const bool liveOnly = role == Qt::EditRole && m_hasRun && !tunable.refills &&
                              isAutomated(part->id + '.' + tunable.name);
        if (!liveOnly && number != designedValue(subject, row)) {
            edit.putParts.push_back(*part);
            edit.putParts.back().tuning[part->type->tunableIndex(tunable.name)] = number;
        } else if (subject == m_subject ? number != m_values[row].live : !tunable.refills) {
            tunings.push_back({.part = part->id, .tunable = tunable.name, .value = number});
        }
    }
    const QString description = subjectCount() == 1
                                    ? tr("Set %1 of %2").arg(tunable.label, subjectName(m_subject))
                                    : tr("Set %1 of the selection").arg(tunable.label);
    if (!edit.putParts.empty() || !edit.putPipes.empty())
        emit editRequested(edit, description);
    for (const SetTunable &tuning : tunings)
        emit tuneRequested(tuning);
    return true;
}

} // namespace hardstart
