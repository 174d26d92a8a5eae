#include "core/storage/ship_file.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/base/names.h"

#include <QDir>

namespace hardstart {
namespace {

QStringList listedIn(const QString &list)
{
    QStringList names;
    for (const JsonNode &name : JsonNode::parse(readFile(":/" + list + ".json")).items())
        names << name.text();
    return names;
}

QString pathOf(const QString &folder, const QString &name)
{
    return ":/" + folder + '/' + name + ".json";
}

QString translated(const JsonNode &node)
{
    return node ? dataText(node.text()) : QString();
}

std::vector<Example> describe(const QString &folder, const QStringList &names)
{
    std::vector<Example> all;
    for (const QString &name : names) {
        const JsonNode file = JsonNode::parse(readFile(pathOf(folder, name)));
        all.push_back({pathOf(folder, name), translated(file.peek("name")),
                       translated(file.peek("description")), name});
    }
    return all;
}

QString find(const QString &pathOrName, const QString &folder, QStringList names,
             const Catalogue &catalogue, const QString &what)
{
    const QFileInfo file(pathOrName);
    if (file.exists() && !file.isDir())
        return pathOrName;
    if (const int index = indexOfName(pathOrName, names); index >= 0)
        return pathOf(folder, names[index]);
    for (const Example &example : fromMods(catalogue, folder)) {
        if (sameName(example.id, pathOrName) || sameName(shortName(example.id), pathOrName))
            return example.path;
        names << example.id;
    }
    if (file.exists() || pathOrName != file.baseName()) // plainly meant as a path
        return pathOrName;
    throw unknownName(what, pathOrName, names);
}

} // namespace

std::vector<Example> examples()
{
    return describe("ships", listedIn("ships"));
}

std::vector<Example> realEngines()
{
    return describe("ships", listedIn("real-engines"));
}

std::vector<Example> exampleCraft()
{
    return describe("ships", listedIn("craft"));
}

std::vector<Example> scenarios()
{
    return describe("scenarios", listedIn("scenarios"));
}

std::vector<Example> fromMods(const Catalogue &catalogue, const QString &folder)
{
    std::vector<Example> all;
    for (const Mod &mod : catalogue.mods) {
        if (mod.isPlaceholder())
            continue;
        for (const QFileInfo &file :
             QDir(mod.folder + '/' + folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            Example &example =
                all.emplace_back(Example{.path = file.filePath(),
                                         .name = file.fileName(),
                                         .id = mod.fullName(file.completeBaseName())});
            try {
                const JsonNode root = JsonNode::parse(readFile(example.path));
                example.description = translated(root.peek("description"));
                example.icon = root.peek("icon").value().toString();
                example.name = root.peek("name") ? translated(root.peek("name")) : example.name;
            } catch (const InputError &error) {
                example.description = error.message(); // as opening it will say
            }
        }
    }
    return all;
}

QString builtInShip(const QString &name)
{
    return pathOf("ships", name);
}

QString findShip(const QString &pathOrName, const Catalogue &catalogue)
{
    return find(pathOrName, "ships",
                listedIn("ships") + listedIn("real-engines") + listedIn("craft"), catalogue,
                QCoreApplication::translate("Examples", "file or example"));
}

QString findScenario(const QString &pathOrName, const Catalogue &catalogue)
{
    return find(pathOrName, "scenarios", listedIn("scenarios"), catalogue,
                QCoreApplication::translate("Examples", "file or scenario"));
}

} // namespace hardstart
