#include "core/storage/ship_file.h"

#include "core/storage/files.h"
#include "core/storage/json_node.h"
#include "core/units/names.h"

#include <QFileInfo>

namespace hardstart {
namespace {

QStringList exampleNames()
{
    QStringList names;
    for (const JsonNode &name : JsonNode::parse(readFile(":/ships.json")).items())
        names << name.text();
    return names;
}

QString examplePath(const QString &name)
{
    return ":/ships/" + name + ".json";
}

QString translated(const JsonNode &node)
{
    return node ? QCoreApplication::translate("data", qUtf8Printable(node.text())) : QString();
}

} // namespace

std::vector<Example> examples()
{
    std::vector<Example> all;
    for (const QString &name : exampleNames()) {
        const JsonNode ship = JsonNode::parse(readFile(examplePath(name)));
        all.push_back({examplePath(name), translated(ship.peek("name")),
                       translated(ship.peek("description"))});
    }
    return all;
}

QString findShip(const QString &pathOrName)
{
    const QFileInfo file(pathOrName);
    if (file.exists() && !file.isDir())
        return pathOrName;
    const QStringList names = exampleNames();
    if (const int index = indexOfName(pathOrName, names); index >= 0)
        return examplePath(names[index]);
    if (file.exists() || pathOrName != file.baseName()) // plainly meant as a path
        return pathOrName;
    throw unknownName(QCoreApplication::translate("Examples", "file or example"), pathOrName,
                      names);
}

} // namespace hardstart
