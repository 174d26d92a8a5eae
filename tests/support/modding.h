#pragma once

#include "core/mods/mod_library.h"

#include <QTemporaryDir>

namespace hardstart::testing {

/// A mod in a folder that lasts as long as this does.
class TestMod
{
public:
    explicit TestMod(const QByteArray &id = "test");

    TestMod &file(const QString &name, const QByteArray &text);
    /// Its one part, "test:part": a flow part with this script, and these keys besides.
    TestMod &part(const QByteArray &script, const QByteArray &keys = R"("include": ["flow"])");

    QString path() const { return m_folder.path(); }
    /// Throws InputError if it does not load.
    std::shared_ptr<const Catalogue> load() const;

private:
    QTemporaryDir m_folder;
};

/// With the mod that comes with the game.
const std::shared_ptr<const Catalogue> &withExampleMod();

/// A valve in Lua, for TestMod::part.
inline constexpr auto luaValveScript =
    "elements.main.restrict{area_m2 = math.pi / 4 * part.bore_m * part.bore_m * part.opening}";
inline constexpr auto luaValveKeys = R"("include": ["flow"], "mass_kg": 0.1, "operated": "opening",
    "tunables": [{"tunable": "opening", "initial": 1}])";

} // namespace hardstart::testing
