#include "tests/support/sample_files.h"

#include "core/storage/files.h"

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

WorldState parsed(const QByteArray &json)
{
    static const std::shared_ptr<const Catalogue> content = Catalogue::load();
    return parseShip(json, content, Surroundings::TestStand);
}

WorldState afterTicks(WorldState state, int ticks)
{
    World world(std::move(state));
    for (int tick = 0; tick < ticks; ++tick)
        world.step();
    return world.state();
}

} // namespace hardstart::testing
