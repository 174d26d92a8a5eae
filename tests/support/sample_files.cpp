#include "tests/support/sample_files.h"

#include "core/base/files.h"
#include "core/scripting/catalogue_loader.h"

namespace hardstart::testing {

QString samplePath(const QString &name)
{
    return HARDSTART_TEST_DATA "/" + name;
}

QByteArray puffText(const QByteArray &from, const QByteArray &to)
{
    QByteArray text = readFile(samplePath("puff.json"));
    if (!text.contains(from))
        throw std::logic_error("puff.json has no " + from.toStdString());
    return text.replace(text.indexOf(from), from.size(), to);
}

QByteArray puffWith(const QByteArray &keys)
{
    return puffText("\"pipes\"", keys + ", \"pipes\"");
}

GameState parsed(const QByteArray &json)
{
    static const std::shared_ptr<const Catalogue> content = loadCatalogue();
    return parseShip(json, content, Surroundings::TestStand);
}

GameState afterTicks(GameState state, int ticks)
{
    Game game(std::move(state));
    for (int tick = 0; tick < ticks; ++tick)
        game.step();
    return game.state();
}

} // namespace hardstart::testing
