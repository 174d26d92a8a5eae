#include "core/lessons/building_moves.h"

#include "core/storage/design_json.h"
#include "core/storage/pipe_reader.h"
#include "core/storage/tunable_json.h"

#include <QJsonArray>

namespace hardstart {
namespace {

struct Building {
    Q_DECLARE_TR_FUNCTIONS(Building)
};

using Light = Lesson::Light;

/// The part comes as it does from the palette, so a solution does no more than a player can.
Light place(const JsonFields &move, ShipDesign &design, const Catalogue &catalogue)
{
    const QString name = move["place"].text();
    const PartType *type = move["place"].blame([&] { return &catalogue.partType(name); });
    Placement placement;
    placement.at = readTile(move["at"]);
    if (const JsonNode turn = move["turn"])
        placement.turn = wrapSixths(static_cast<int>(turn.integer(-6, 6)));
    placement.mirrored = move["mirrored"] && move["mirrored"].flag();
    design.parts.push_back(design.newPart(*type, placement));
    return {.placed = design.parts.back()};
}

Light pipe(const JsonFields &move, ShipDesign &design, const Catalogue &catalogue)
{
    QJsonObject object{{"path", move["pipe"].value()}};
    if (const JsonNode bore = move["bore_m"])
        object["bore_m"] = bore.value();
    const PartNames names(design.parts);
    PipeDesign laid = move["pipe"].blame([&] {
        return readPipes(JsonNode(QJsonArray{object}, "pipes"), HexMap(design), names, catalogue)
            .front();
    });
    laid.id = design.newPipe(*laid.kind, {}).id;
    design.pipes.push_back(std::move(laid));
    Light light{.control = "pipe"};
    for (const JsonNode &entry : move["pipe"].items()) {
        if (entry.value().isString())
            light.ports << names.port(entry.text()).path;
    }
    return light;
}

Light tune(const JsonFields &move, ShipDesign &design)
{
    const QString path = move["tune"].text();
    const PartNames::Member target =
        move["tune"].blame([&] { return PartNames(design.parts).tunable(path); });
    PartDesign &part = design.parts[target.part];
    const TunableSpec &spec = part.type->tunables[target.index];
    part.tuning[target.index] = tunableFromJson(spec, move["to"]);
    return {.parts = {part.id}, .setting = spec.name};
}

/// Takes away the pipes that touch a port, or gives them a bore.
Light changePipes(const JsonNode &port, std::optional<double> bore, ShipDesign &design)
{
    const QString path = port.text();
    const PartNames::Member end = port.blame([&] { return PartNames(design.parts).port(path); });
    const Corner corner = design.parts[end.part].portCorner(end.index);
    const auto touches = [&](const PipeDesign &each) {
        return std::ranges::count(each.path, corner) > 0;
    };
    if (std::ranges::none_of(design.pipes, touches))
        port.fail(Building::tr("no pipe is there"));
    if (!bore) {
        std::erase_if(design.pipes, touches);
        return {.ports = {end.path}};
    }
    for (PipeDesign &each : design.pipes) {
        if (touches(each))
            each.bore = *bore;
    }
    return {.ports = {end.path}, .setting = "bore_m"};
}

/// The design with one key of its file replaced.
ShipDesign with(const QString &key, const JsonFields &move, const ShipDesign &design,
                const Catalogue &catalogue)
{
    QJsonObject json = designToJson(ShipPlan(design, catalogue), catalogue);
    json[key] = move[key].value();
    return move[key].blame(
        [&] { return readDesign(JsonNode(json, {}).fields(designKeys()), catalogue); });
}

} // namespace

QStringList buildingVerbs()
{
    return {"place", "pipe", "tune", "delete", "unpipe", "rebore", "shafts", "start_sequence"};
}

QStringList buildingDetails()
{
    return {"to", "at", "turn", "mirrored", "bore_m"};
}

Light build(const JsonFields &move, ShipDesign &design, const Catalogue &catalogue)
{
    if (move["place"])
        return place(move, design, catalogue);
    if (move["pipe"])
        return pipe(move, design, catalogue);
    if (move["tune"])
        return tune(move, design);
    if (const JsonNode port = move["unpipe"])
        return changePipes(port, std::nullopt, design);
    if (const JsonNode port = move["rebore"])
        return changePipes(port, move["to"].measure(Quantity::Length, smallestBore, largestBore),
                           design);
    if (const JsonNode part = move["delete"]) {
        const QString id = part.text();
        const int index = part.blame([&] { return PartNames(design.parts).part(id); });
        Light light{.parts = {design.parts[index].id}};
        design.parts.erase(design.parts.begin() + index);
        return light;
    }
    if (move["shafts"]) {
        design.shafts = with("shafts", move, design, catalogue).shafts;
        Light light{.control = "shaft"};
        for (const QStringList &shaft : design.shafts)
            light.parts << shaft;
        return light;
    }
    design.startSequence = with("start_sequence", move, design, catalogue).startSequence;
    return {.control = "sequences"};
}

} // namespace hardstart
