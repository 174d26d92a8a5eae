#include "core/scripting/ship_scope.h"

#include "core/base/names.h"

#include <ranges>

namespace hardstart::scripting {
namespace {

using namespace std::string_view_literals;

constexpr int searchCost = 20; // instructions, for what looks through a list of names

enum ShipFunctionName { FindPart, FindParts, Steer, SetGroup, Start, Stop };
constexpr std::array shipFunctions{"part"sv, "parts"sv, "steer"sv, "group"sv, "start"sv, "stop"sv};

/// A number is brought into range, as a lever stops at its end.
double settingFrom(const TunableSpec &spec, const Argument &value)
{
    if (spec.kind == TunableSpec::Kind::Choice)
        return spec.parse(value.text());
    if (spec.kind == TunableSpec::Kind::Switch)
        return value.flag() ? 1 : 0;
    const double number = value.number(-circuit::unlimited, circuit::unlimited);
    return spec.automatic && number == 0 ? 0 : std::clamp(number, spec.minimum, spec.maximum);
}

double shareFrom(const Argument &value, double least)
{
    return std::clamp(value.number(-circuit::unlimited, circuit::unlimited), least, 1.0);
}

bool isOfType(const PartType &type, const QString &name)
{
    return sameName(type.name, name) || sameName(shortName(type.name), name) ||
           (!type.like.isEmpty() && sameName(type.like, name));
}

} // namespace

Value valueOf(const TunableSpec &spec, double value)
{
    if (spec.kind == TunableSpec::Kind::Choice)
        return spec.choices[static_cast<size_t>(value)].name;
    return spec.kind == TunableSpec::Kind::Switch ? Value(value > 0) : Value(value);
}

ScriptState &ShipScope::scriptStateOf(Part &scripted)
{
    std::optional<ScriptState> &held = scripted.state().script;
    return held ? *held : held.emplace();
}

bool ShipScope::run(const std::shared_ptr<const Script> &script)
{
    if (state.stopped)
        return false;
    try {
        scripting::run(script, *this);
    } catch (const ScriptFault &fault) {
        stop(fault);
        return false;
    }
    state.clicked = false;
    if (!m_lines.isEmpty())
        state.said = m_lines.join('\n');
    for (const std::function<void()> &command : m_commands)
        command();
    for (const Setting &setting : m_settings)
        part.avionics().retune(setting.part, setting.tunable, setting.value);
    return true;
}

void ShipScope::stop(const ScriptFault &fault)
{
    if (state.stopped)
        return;
    state.stopped = true;
    state.clicked = false;
    state.line = fault.line;
    part.report(Effects::Alarm::Failure, tr("Its script stopped at %1").arg(fault.text()));
}

Value ShipScope::readGlobal(std::string_view key)
{
    static constexpr std::array names{"part"sv, "memory"sv,  "ship"sv,
                                      "dt"sv,   "clicked"sv, "warn"sv};
    switch (indexOf(key, names)) {
    case 0:
        return Handle{AnyPart, ownIndex()};
    case 1:
        return Handle{Memory};
    case 2:
        return Handle{Ship};
    case 3:
        return part.dt();
    case 4:
        return state.clicked;
    case 5:
        return Handle{Warn};
    default:
        QStringList known =
            otherGlobals() + QStringList{"print", "math", "string", "table", "pairs", "ipairs"};
        std::ranges::transform(names, std::back_inserter(known), toText);
        throw InputError(
            tr("%1 (to keep a value between ticks, write memory.%2)")
                .arg(unknownName(tr("name"), toText(key), known).message(), toText(key)));
    }
}

Value ShipScope::read(Handle object, std::string_view key)
{
    switch (object.kind) {
    case Globals:
        return readGlobal(key);
    case Memory: {
        spent += searchCost;
        const auto found = state.memory.constFind(toText(key));
        if (found == state.memory.constEnd())
            return {};
        return std::visit([](const auto &kept) { return Value(kept); }, *found);
    }
    case AnyPart:
        return readPart(object.index, key);
    case Ship: {
        if (const int function = indexOf(key, shipFunctions); function >= 0)
            return Handle{ShipFunction, function};
        spent += searchCost + static_cast<int>(part.avionics().parts().size()) / 4;
        const double reading = part.avionics().instrument(toText(key));
        return std::isnan(reading) ? Value() : Value(reading);
    }
    default:
        throw InputError(tr("a function has no %1").arg(inQuotes(toText(key))));
    }
}

Value ShipScope::readPart(int index, std::string_view key)
{
    const Part &other = part.avionics().parts()[index];
    const PartType &type = other.type();
    if (const int reading = indexIn(type.readings, key); reading >= 0)
        return other[Reading{reading}];
    if (const int tunable = indexIn(type.tunables, key); tunable >= 0) {
        spent += static_cast<int>(m_settings.size()) / 8;
        for (const Setting &setting : m_settings | std::views::reverse) {
            if (setting.part == index && setting.tunable == tunable)
                return valueOf(type.tunables[tunable], setting.value);
        }
        return valueOf(type.tunables[tunable], other[Tunable{tunable}]);
    }
    spent += searchCost;
    switch (findWord(key, partFields, namesOf(type.readings) + namesOf(type.tunables))) {
    case 0:
        return part.avionics().idOf(index);
    case 1:
        return type.name;
    case 2:
        return statusName(other.state().status);
    default:
        return other.state().broken;
    }
}

void ShipScope::write(Handle object, std::string_view key, const Argument &value)
{
    if (object.kind == Memory)
        remember(key, value);
    else if (object.kind == AnyPart)
        writePart(object.index, key, value);
    else
        Scope::write(object, key, value);
}

void ShipScope::writePart(int index, std::string_view key, const Argument &value)
{
    constexpr int retuningCost = 50;
    const PartType &type = part.avionics().parts()[index].type();
    const int reading = indexIn(type.readings, key);
    if (index == ownIndex() && std::ranges::count(m_writable, reading) > 0) {
        part[Reading{reading}] = value.number();
        return;
    }
    const int tunable = indexIn(type.tunables, key);
    if (tunable < 0 && reading >= 0)
        value.fail(tr("it is a reading, which only the game sets"));
    if (tunable < 0)
        throw unknownName(tr("setting"), toText(key), namesOf(type.tunables));
    if (type.tunables[tunable].refills)
        value.fail(tr("it cannot be changed while running"));
    m_settings.push_back({index, tunable, settingFrom(type.tunables[tunable], value)});
    spent += retuningCost;
}

void ShipScope::remember(std::string_view key, const Argument &value)
{
    spent += searchCost;
    const QString name = toText(key);
    if (!value) {
        state.memory.remove(name);
        return;
    }
    if (state.memory.size() >= budget::memoryEntries && !state.memory.contains(name))
        value.fail(tr("the memory is full; it holds %1 values").arg(budget::memoryEntries));
    if (value.isTable())
        value.fail(tr("the memory holds numbers, strings, true and false, but no tables"));
    if (value.isFlag())
        state.memory.insert(name, value.flag());
    else if (value.isText())
        state.memory.insert(name, value.text());
    else
        state.memory.insert(name, value.number());
}

Value ShipScope::findParts(const Argument &filter)
{
    static constexpr std::array keys{"type"sv, "tag"sv};
    std::array<QString, 2> wanted;
    if (filter)
        filter.forFields(keys, [&](int key, const Argument &word) { wanted[key] = word.text(); });
    const auto &[type, tag] = wanted;

    Avionics &ship = part.avionics();
    std::vector<Handle> found;
    for (int index = 0; index < std::ssize(ship.parts()); ++index) {
        spent += 1 + static_cast<int>(tag.isEmpty() ? 0 : ship.tagsOf(index).size());
        if ((tag.isEmpty() || indexOfName(tag, ship.tagsOf(index)) >= 0) &&
            (type.isEmpty() || isOfType(ship.parts()[index].type(), type)))
            found.push_back({AnyPart, index});
    }
    // A type with a mod's name in front may be from one that is not loaded.
    if (found.empty() && !type.isEmpty() && modOf(type).isEmpty()) {
        spent += static_cast<int>(part.catalogue().partTypes.size());
        findNamed(part.catalogue().partTypes, type, tr("part type"));
    }
    return found;
}

Value ShipScope::callShip(int function, const Argument &first)
{
    Avionics &ship = part.avionics();
    spent += searchCost;
    if (function == FindParts)
        return findParts(first);
    if (function == FindPart) {
        if (const int index = ship.partIndex(first.text()); index >= 0)
            return Handle{AnyPart, index};
        QStringList ids;
        for (int index = 0; index < std::ssize(ship.parts()); ++index)
            ids << ship.idOf(index);
        throw unknownName(tr("part"), first.text(), ids);
    }
    if (function == Steer) {
        static constexpr std::array keys{"turn"sv, "right"sv, "forward"sv};
        std::array<double, 3> helm{};
        first.forFields(keys,
                        [&](int key, const Argument &each) { helm[key] = shareFrom(each, -1); });
        m_commands.emplace_back([&ship, helm] { ship.steer(helm[0], {helm[1], helm[2]}); });
    } else if (function == SetGroup) {
        const QStringList names = ship.groupNames();
        const int group = indexOfName(first.text(), names);
        if (group < 0)
            throw unknownName(tr("control group"), first.text(), names);
        const double level = shareFrom(first.next(), 0);
        spent += static_cast<int>(ship.parts().size() + names.size());
        m_commands.emplace_back([&ship, group, level] { ship.setGroup(group, level); });
    } else {
        m_commands.emplace_back([&ship, function] { ship.runSequence(function == Start); });
    }
    return {};
}

Value ShipScope::call(Handle function, const Argument &first)
{
    if (function.kind == ShipFunction)
        return callShip(function.index, first);
    if (function.kind != Warn)
        return Scope::call(function, first);
    log(Effects::Alarm::Warning, first.text());
    return {};
}

double ShipScope::random()
{
    if (!m_random) {
        const auto [game, tick, ship] = part.avionics().seed();
        const std::array<quint32, 4> keys{game, tick, ship,
                                          qChecksum(part.avionics().idOf(ownIndex()).toUtf8())};
        m_random = std::make_unique<QRandomGenerator>(keys.data(), keys.size());
    }
    return m_random->generateDouble();
}

void ShipScope::log(Effects::Alarm alarm, const QString &line)
{
    const QString flat = QString(line).replace('\n', ' ');
    if (m_lines.size() >= budget::logLines || m_lines.contains(flat))
        return;
    m_lines << flat;
    if (!state.said.split('\n').contains(flat))
        part.report(alarm, flat);
}

} // namespace hardstart::scripting
