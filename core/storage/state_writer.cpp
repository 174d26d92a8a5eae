#include "core/storage/state_json.h"

#include "core/storage/design_json.h"
#include "core/storage/state_fields.h"
#include "core/storage/stored_names.h"
#include "core/storage/tunable_json.h"

#include <QJsonArray>

namespace hardstart {
namespace {

/// The progress as it counts once the steps that no longer do anything are left out.
SequenceProgress savedProgress(const Ship &ship, SequenceProgress progress,
                               const QString &engine = {})
{
    const Sequence &steps = ship.plan->sequencesOf(engine)[progress.kind];
    progress.next = static_cast<int>(
        std::ranges::count_if(steps | std::views::take(progress.next),
                              [&](const SequenceStep &step) { return isSaved(step, *ship.plan); }));
    std::erase_if(progress.ramps, [&](const SequenceProgress::Ramp &ramp) {
        return !ship.plan->findTunable(ramp.target);
    });
    return progress;
}

class StateWriter
{
public:
    explicit StateWriter(const Catalogue &catalogue) : m_catalogue(catalogue) {}

    QJsonObject writeGame(const GameState &game) const
    {
        QJsonArray ships;
        for (const Ship &ship : game.ships) {
            QJsonObject object = writeShip(ship);
            object.insert("design", designToJson(*ship.plan, m_catalogue));
            ships.insert(ship.id == game.playerId ? 0 : ships.size(), object);
        }
        QJsonObject object = writeFields(game);
        object.insert("ships", ships);
        object.insert("mission", write(missionOf(game)));
        if (const explorer::Campaign *campaign = explorer::findCampaign(game))
            object.insert("campaign", write(*campaign));
        return object;
    }

private:
    QJsonObject writeShip(const Ship &ship) const
    {
        QJsonArray parts;
        for (size_t i = 0; i < ship.parts.size(); ++i)
            parts.append(writePart(ship.design().parts[i], ship.parts[i]));
        QJsonObject object = writeFields(ship);
        object.insert("parts", parts);
        object.insert("lines", writeLines(ship));
        object.insert("runs", writeRuns(ship));
        if (ship.whole)
            object.insert("whole", designToJson(*ship.whole, m_catalogue));
        object.insert("sequence", writeFields(savedProgress(ship, ship.sequence)));
        std::vector<EngineState> engines = ship.engines;
        for (EngineState &engine : engines)
            engine.sequence = savedProgress(ship, engine.sequence, engine.name);
        if (!engines.empty())
            object.insert("engines", write(engines));
        return object;
    }

    QJsonArray writeLines(const Ship &ship) const
    {
        QJsonArray lines;
        for (size_t index = 0; index < ship.lines.size(); ++index) {
            QJsonObject line = writeFields(ship.lines[index]);
            line.insert("at", cornerToJson(ship.plan->layout.junctions[index].corner));
            lines.append(line);
        }
        return lines;
    }

    QJsonArray writeRuns(const Ship &ship) const
    {
        const PipeLayout &layout = ship.plan->layout;
        QJsonArray runs;
        for (size_t index = 0; index < ship.runs.size(); ++index) {
            QJsonObject run = writeFields(ship.runs[index]);
            run.insert("from", cornerToJson(layout.junctions[layout.runs[index].from].corner));
            run.insert("toward", cornerToJson(layout.runs[index].afterFrom));
            runs.append(run);
        }
        return runs;
    }

    static QJsonObject writeTuning(const PartType &type, const std::vector<double> &values)
    {
        QJsonObject tuning;
        for (size_t i = 0; i < type.tunables.size(); ++i)
            tuning.insert(type.tunables[i].name, tunableToJson(type.tunables[i], values[i]));
        return tuning;
    }

    QJsonObject writePart(const PartDesign &design, const PartState &state) const
    {
        const PartType &type = *design.type;
        QJsonObject readings;
        for (size_t i = 0; i < type.readings.size(); ++i)
            readings.insert(type.readings[i].name, state.readings[i]);
        QJsonObject object = writeFields(state);
        object.insert("id", design.id);
        object.insert("tuning", writeTuning(type, state.tuning));
        object.insert("readings", readings);
        stored::forEachList(type, state,
                            [&]<class Value>(const char *key, const QStringList &names,
                                             const std::vector<Value> &values) {
                                QJsonObject named;
                                for (size_t i = 0; i < values.size(); ++i) {
                                    if (values[i] != Value())
                                        named.insert(names[static_cast<qsizetype>(i)],
                                                     write(values[i]));
                                }
                                if (!named.isEmpty())
                                    object.insert(QLatin1StringView(key), named);
                            });
        return object;
    }

    template <stored::Struct Value>
    QJsonObject writeFields(const Value &value) const
    {
        QJsonObject object;
        stored::forEachField(value, [&](const auto &field) {
            object.insert(QLatin1StringView(field.key), write(value.*field.member));
        });
        return object;
    }

    template <class Value>
    QJsonValue write(const Value &value) const
    {
        if constexpr (stored::Struct<Value>) {
            return writeFields(value);
        } else if constexpr (stored::List<Value>) {
            QJsonArray array;
            for (const auto &item : value)
                array.append(write(item));
            return array;
        } else if constexpr (std::is_enum_v<Value>) {
            return storedName(value);
        } else {
            return value;
        }
    }

    /// An undefined value leaves its key out.
    template <class Value>
    QJsonValue write(const std::optional<Value> &value) const
    {
        return value ? write(*value) : QJsonValue::Undefined;
    }

    QJsonValue write(const explorer::Item &item) const
    {
        return QJsonObject{{"type", item.design.type->name},
                           {"tuning", writeTuning(*item.design.type, item.design.tuning)},
                           {"tags", write(item.design.tags)},
                           {"script", item.design.script},
                           {"grade", write(item.grade)},
                           {"state", writePart(item.design, item.state)}};
    }

    QJsonValue write(const ScriptState::Memory &memory) const
    {
        QJsonObject object;
        for (const auto &[key, value] : memory.asKeyValueRange())
            object.insert(key,
                          std::visit([](const auto &kept) { return QJsonValue(kept); }, value));
        return object;
    }

    QJsonValue write(Vec2 vector) const { return QJsonArray{vector.x, vector.y}; }
    QJsonValue write(Species species) const
    {
        return stored::speciesName(species, m_catalogue.fluids);
    }
    QJsonValue write(const Parcel &parcel) const
    {
        QJsonObject object;
        for (const Parcel::Component &component : parcel.components())
            object.insert(stored::speciesName(component.species, m_catalogue.fluids),
                          component.mass);
        if (parcel.energy != 0)
            object.insert("energy_j", parcel.energy);
        return object;
    }

    const Catalogue &m_catalogue;
};

} // namespace

QJsonObject stateToJson(const GameState &game)
{
    return StateWriter(*game.catalogue).writeGame(game);
}

} // namespace hardstart
