#include "core/mods/mod_library.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/hail_book.h"
#include "core/mods/mod_reader.h"
#include "core/scripting/catalogue_loader.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

namespace hardstart {
namespace {

using Entry = ModLibrary::Entry;
using Source = ModLibrary::Source;

struct ModLibraryText {
    Q_DECLARE_TR_FUNCTIONS(ModLibrary)
};

constexpr auto bundledFolder = ":/mods";

QString settingOf(const QString &id)
{
    return "mods/" + id;
}

class Loader
{
public:
    explicit Loader(const Catalogue *before) : m_before(before) {}

    void addNamed(const QString &name)
    {
        QDir folder(name);
        const auto known = std::ranges::find_if(
            m_library.entries, [&](const Entry &entry) { return sameName(entry.mod.id, name); });
        if (!folder.exists() && known != m_library.entries.end())
            folder.setPath(known->mod.folder);
        if (name.isEmpty() || !folder.exists()) {
            m_library.entries.push_back(
                {.mod = {.name = name, .folder = name},
                 .source = Source::Named,
                 .enabled = true,
                 .error = ModLibraryText::tr("%1: there is no such folder").arg(name)});
        } else if (const QStringList files = folder.entryList({"*.json", "*.lua"}, QDir::Files);
                   files.contains(manifestName) || (!files.isEmpty() && modsIn(folder).isEmpty())) {
            add(folder.absolutePath(), Source::Named);
        } else {
            addAllIn(folder.path(), Source::Named);
        }
    }

    void addAllIn(const QString &folder, Source source)
    {
        for (const QString &path : modsIn(folder))
            add(path, source);
    }

    /// In passes, so that each comes after those that it depends on.
    ModLibrary load()
    {
        for (bool progressed = true; progressed;) {
            progressed = false;
            for (Entry &entry : m_library.entries) {
                if (entry.enabled && !entry.loaded && !m_tried.contains(&entry) &&
                    unmetNeed(entry.mod).isEmpty()) {
                    loadOne(entry);
                    progressed = true;
                }
            }
        }
        for (Entry &entry : m_library.entries) {
            if (entry.enabled && !entry.loaded && entry.error.isEmpty())
                entry.error = entry.mod.folder + ": " + unmetNeed(entry.mod);
        }
        if (!m_library.catalogue)
            m_library.catalogue = loadCatalogue();
        return std::move(m_library);
    }

private:
    static QStringList modsIn(const QDir &folder)
    {
        QStringList paths;
        for (const QFileInfo &each :
             folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            if (QDir(each.filePath()).exists(manifestName))
                paths << each.absoluteFilePath();
        }
        return paths;
    }

    const Mod *earlier(const QString &folder) const
    {
        if (!m_before)
            return nullptr;
        const auto found = std::ranges::find(m_before->mods, folder, &Mod::folder);
        return found == m_before->mods.end() ? nullptr : &*found;
    }

    void add(const QString &folder, Source source)
    {
        Entry entry{.mod = {.name = QDir(folder).dirName(), .folder = folder}, .source = source};
        try {
            entry.mod = readManifest(folder);
        } catch (const InputError &error) {
            entry.error = error.message();
            entry.mod = earlier(folder) ? *earlier(folder) : entry.mod;
        }
        const QString &id = entry.mod.id;
        entry.enabled = source == Source::Named || id.isEmpty() ||
                        QSettings().value(settingOf(id), source != Source::Bundled).toBool();
        std::erase_if(m_library.entries, [&](const Entry &other) {
            return other.mod.folder == folder ||
                   (other.mod.id == id && !id.isEmpty() && other.source != source);
        });
        for (const Entry &other : m_library.entries) {
            if (other.mod.id == id && entry.error.isEmpty())
                entry.error = ModLibraryText::tr("%1: %2 has the id %3 too")
                                  .arg(folder, other.mod.folder, inQuotes(id));
        }
        if (std::ssize(m_library.entries) >= limits::mods)
            entry.error =
                ModLibraryText::tr("%1: there are more than %2 mods").arg(folder).arg(limits::mods);
        m_library.entries.push_back(std::move(entry));
    }

    const Mod *loaded(const QString &id) const
    {
        return m_library.catalogue ? m_library.catalogue->mod(id) : nullptr;
    }

    QString unmetNeed(const Mod &mod) const
    {
        for (const auto &[id, least] : mod.dependencies.asKeyValueRange()) {
            const Mod *other = loaded(id);
            if (!other && m_library.isSwitchedOff(id))
                return ModLibraryText::tr("it needs the mod %1, which is switched off")
                    .arg(inQuotes(id));
            if (!other)
                return ModLibraryText::tr("it needs the mod %1, which is not loaded")
                    .arg(inQuotes(id));
            if (QVersionNumber::fromString(other->version).normalized() <
                QVersionNumber::fromString(least).normalized())
                return ModLibraryText::tr("it needs version %1 of the mod %2, which is at %3")
                    .arg(least, inQuotes(id), other->version);
        }
        return {};
    }

    void join(const Mod &mod)
    {
        std::vector<Mod> mods =
            m_library.catalogue ? m_library.catalogue->mods : std::vector<Mod>();
        mods.push_back(mod);
        std::shared_ptr<const Catalogue> catalogue = loadCatalogue(std::move(mods));
        for (const auto &[check, file] : {std::pair(&explorer::checkFinds, "/finds.json"),
                                          {&explorer::checkHails, "/hails.json"}}) {
            try {
                check(mod, *catalogue);
            } catch (const InputError &error) {
                throw error.within(mod.folder + file);
            }
        }
        m_library.catalogue = std::move(catalogue);
    }

    void loadOne(Entry &entry)
    {
        m_tried.insert(&entry);
        const auto attempt = [&](const auto &action) {
            try {
                action();
                entry.loaded = true;
            } catch (const InputError &error) {
                entry.error = entry.error.isEmpty() ? error.message() : entry.error;
            }
        };
        if (entry.error.isEmpty()) {
            attempt([&] {
                readContents(entry.mod);
                join(entry.mod);
            });
        }
        if (const Mod *old = earlier(entry.mod.folder); old && !entry.loaded && !loaded(old->id))
            attempt([&] { join(*old); });
    }

    const Catalogue *m_before;
    ModLibrary m_library;
    QSet<const Entry *> m_tried;
};

} // namespace

QString ModLibrary::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/mods";
}

void ModLibrary::setEnabled(const QString &id, bool enabled)
{
    QSettings().setValue(settingOf(id), enabled);
}

ModLibrary ModLibrary::load(const QStringList &named, const Catalogue *before)
{
    Loader loader(before);
    loader.addAllIn(bundledFolder, Source::Bundled);
    loader.addAllIn(usualFolder(), Source::Installed);
    for (const QString &name : named)
        loader.addNamed(name);
    ModLibrary library = loader.load();
    library.named = named;
    return library;
}

bool ModLibrary::isSwitchedOff(const QString &id) const
{
    return std::ranges::any_of(
        entries, [&](const Entry &entry) { return entry.mod.id == id && !entry.enabled; });
}

QStringList ModLibrary::requireNamed() const
{
    QStringList errors;
    for (const Entry &entry : entries) {
        if (!entry.enabled || entry.error.isEmpty())
            continue;
        if (entry.source == Source::Named)
            throw InputError(entry.error);
        errors << entry.error;
    }
    return errors;
}

} // namespace hardstart
