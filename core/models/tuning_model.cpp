#include "core/models/tuning_model.h"

namespace hardstart {
namespace {

enum PipeRow { KindRow, BoreRow, RatingRow };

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
                                        "is the highest that the ship can make."),
                             .quantity = Quantity::Pressure,
                             .minimum = 1e4,
                             .maximum = 2e8,
                             .automatic = true};
    return {kind, boreSpec(), rating};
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
    } else {
        (row == BoreRow ? pipe.bore : pipe.rating) = value;
    }
    return pipe;
}

void TuningModel::show(std::shared_ptr<const ShipPlan> plan, const WorldState &world,
                       const Subject &subject)
{
    m_catalogue = world.catalogue;
    m_plan = std::move(plan);
    m_hasRun = world.ticks > 0;
    const PartDesign *part = partOf(*m_plan, subject);
    const PipeDesign *pipe = pipeOf(*m_plan, subject);

    std::vector<double> designed;
    if (part)
        designed = part->tuning;
    else if (pipe)
        designed = {static_cast<double>(pipe->kind - m_catalogue->pipeKinds.data()), pipe->bore,
                    pipe->rating};
    std::vector<double> live = designed;
    const Ship &ship = world.ships.front();
    if (const PartDesign *running = partOf(*ship.plan, subject);
        part && running && running->type == part->type) {
        const PartState &state = ship.parts[ship.plan->map.partIndex(part->id)];
        for (size_t row = 0; row < live.size(); ++row) {
            if (running->tuning[row] == designed[row])
                live[row] = state.tuning[row];
        }
    }

    const PartType *type = part ? part->type : nullptr;
    std::vector<TunableSpec> specs;
    if (part || pipe)
        specs = part ? partSpecs(*part) : pipeSpecs();
    if (subject != m_subject || type != m_type ||
        !std::ranges::equal(specs, m_specs, {}, &TunableSpec::quantity, &TunableSpec::quantity)) {
        beginResetModel();
        m_subject = subject;
        m_type = type;
        m_specs = std::move(specs);
        m_designed = designed;
        m_live = live;
        endResetModel();
    } else if (designed != m_designed || live != m_live) {
        m_designed = designed;
        m_live = live;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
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
        return spec(index.row()).format(m_live[index.row()]);
    case Qt::EditRole:
        return m_live[index.row()];
    case designedRole:
        return m_designed[index.row()];
    default:
        return {};
    }
}

Qt::ItemFlags TuningModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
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
    if (const PartDesign *part = partOf(*m_plan, m_subject)) {
        // Throttling a valve by hand must not leave it open before the next start.
        const bool liveOnly = role == Qt::EditRole && m_hasRun && !tunable.refills &&
                              isAutomated(part->id + '.' + tunable.name);
        if (liveOnly || number == m_designed[row]) {
            if (number != m_live[row])
                emit tuneRequested({.part = part->id, .tunable = tunable.name, .value = number});
            return true;
        }
        edit.putParts = {*part};
        edit.putParts[0].tuning[row] = number;
    } else if (const PipeDesign *pipe = pipeOf(*m_plan, m_subject)) {
        edit.putPipes = {retuned(*pipe, row, number)};
    }
    emit editRequested(edit, tr("Set %1 of %2").arg(tunable.label, subjectName(m_subject)));
    return true;
}

} // namespace hardstart
