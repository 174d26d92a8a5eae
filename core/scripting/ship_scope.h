#pragma once

#include "core/parts/avionics.h"
#include "core/scripting/interpreter.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace hardstart::scripting {

/// What any part's script can reach: its memory, and the ship's parts, instruments and controls.
/// A flight computer has no more. What it commands waits until it has run to its end.
class ShipScope : public Scope
{
    Q_DECLARE_TR_FUNCTIONS(ShipScope)

public:
    /// What every part has, beside its readings and tunables.
    static constexpr std::array<std::string_view, 4> partFields{"id", "type", "status", "broken"};

    /// `writable` are the part's readings that its script may set.
    ShipScope(Part &own, std::span<const int> writable)
        : part(own), state(scriptStateOf(own)), m_writable(writable)
    {
    }

    static ScriptState &scriptStateOf(Part &scripted);

    /// Runs a script and carries out its commands, unless the part is stopped. Stops it, and logs
    /// why, at a fault. Says whether the script ran to its end.
    bool run(const std::shared_ptr<const Script> &script);
    void stop(const ScriptFault &fault);

    Value read(Handle object, std::string_view key) override;
    void write(Handle object, std::string_view key, const Argument &value) override;
    Value call(Handle function, const Argument &first) override;
    double random() override;
    void print(const QString &line) override { log(Effects::Alarm::Notice, line); }

protected:
    enum Kind { Globals, Memory, AnyPart, Ship, ShipFunction, Warn, FirstFreeKind };

    /// Those that a derived scope adds, to be suggested for a misspelt name.
    virtual QStringList otherGlobals() const { return {}; }
    int ownIndex() const { return static_cast<int>(&part - part.avionics().parts().data()); }

    Part &part;
    ScriptState &state;

private:
    struct Setting {
        int part = 0;
        int tunable = 0;
        double value = 0;
    };

    Value readGlobal(std::string_view key);
    Value readPart(int index, std::string_view key);
    void writePart(int index, std::string_view key, const Argument &value);
    void remember(std::string_view key, const Argument &value);
    Value findParts(const Argument &filter);
    Value callShip(int function, const Argument &first);
    void log(Effects::Alarm alarm, const QString &line);

    std::span<const int> m_writable;
    std::vector<Setting> m_settings;
    std::vector<std::function<void()>> m_commands;
    std::unique_ptr<QRandomGenerator> m_random;
    QStringList m_lines; ///< given to the log in this run
};

/// Where the spec of that name is, in any letter case; -1 if there is none.
template <typename Specs>
int indexIn(const Specs &specs, std::string_view name)
{
    const QLatin1StringView word{QByteArrayView(name)};
    for (int index = 0; index < std::ssize(specs); ++index) {
        if (specs[index].name.size() == word.size() &&
            word.compare(specs[index].name, Qt::CaseInsensitive) == 0)
            return index;
    }
    return -1;
}

/// A switch is true or false, and a choice is its name.
Value valueOf(const TunableSpec &spec, double value);

} // namespace hardstart::scripting
