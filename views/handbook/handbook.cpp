#include "views/handbook/handbook.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/storage/ship_file.h"
#include "views/handbook/page_text.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace hardstart {
namespace {

std::vector<JsonNode> entriesOf(const QString &file)
{
    return JsonNode::parse(readFile(":/handbook/" + file + ".json")).items();
}

std::optional<JsonNode> entryFor(const std::vector<JsonNode> &entries, const QString &key,
                                 const QString &name)
{
    const auto found = std::ranges::find_if(
        entries, [&](const JsonNode &entry) { return entry.peek(key).text() == name; });
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

QStringList wordsOf(const JsonNode &list)
{
    QStringList words;
    for (const JsonNode &word : list.items())
        words << word.text();
    return words;
}

QString withKeys(const QString &text, const Handbook::KeyLookup &keyOf)
{
    static const QRegularExpression command(R"(\{([a-z-]+)\})");
    QString html = text.toHtmlEscaped();
    for (const QRegularExpressionMatch &match : command.globalMatch(text))
        html.replace(match.captured(), pagetext::key(keyOf(match.captured(1))));
    return html;
}

} // namespace

Handbook::Handbook(std::shared_ptr<const Catalogue> catalogue, const KeyLookup &keyOf)
    : m_catalogue(std::move(catalogue))
{
    const std::vector<JsonNode> topics = entriesOf("topics");
    addTopics(topics, keyOf);
    addParts();
    addFluids();

    // Links come last, when every page has its title.
    for (size_t index = 0; index < m_pages.size(); ++index) {
        Page &each = m_pages[index];
        each.words = QTextDocumentFragment::fromHtml(each.html).toPlainText();
        QStringList related =
            index < topics.size() ? wordsOf(topics[index].peek("see")) : QStringList();
        for (const Page &other : m_pages) {
            if (each.type && &other != &each && other.section == each.section)
                related << other.name;
        }
        if (!related.isEmpty())
            each.html += pagetext::heading(tr("See also")) + links(related);
    }
}

void Handbook::addTopics(const std::vector<JsonNode> &topics, const KeyLookup &keyOf)
{
    for (const JsonNode &topic : topics) {
        const JsonFields fields =
            topic.fields({"page", "name", "for", "see", "shows", "paragraphs"});
        Page added{.name = fields["page"].text(),
                   .title = dataText(fields["name"].value()),
                   .section = tr("Playing"),
                   .explains = wordsOf(fields["for"])};
        for (const JsonNode &paragraph : fields["paragraphs"].items())
            added.html +=
                "<p>" + withKeys(dataText(paragraph.peek("help").value()), keyOf) + "</p>";
        if (added.name == "pipes")
            added.html += pagetext::ofPipes(*m_catalogue);
        if (fields["shows"])
            added.example = Demonstration::read(fields["shows"]);
        m_pages.push_back(std::move(added));
    }
}

/// The first of the mods' ships that has the part.
std::optional<Demonstration> Handbook::demonstrationFromMod(const PartType &type) const
{
    for (const Example &example : fromMods(*m_catalogue, "ships")) {
        Demonstration shown{
            .path = example.path, .type = type.name, .caption = example.description, .seconds = 20};
        try {
            if (modOf(example.id) == modOf(type.name) &&
                shown.partIn(shown.begin(m_catalogue).state().player()) >= 0)
                return shown;
        } catch (const InputError &) {
            continue; // opening it from the menu says what is wrong
        }
    }
    return {};
}

QString Handbook::helpFromMod(const QString &fluid) const
{
    const Mod *mod = m_catalogue->mod(modOf(fluid));
    for (const auto &entry : mod ? mod->content["fluids"].toArray() : QJsonArray()) {
        if (entry.toObject()["fluid"] == shortName(fluid))
            return dataText(entry.toObject().value("help"));
    }
    return {};
}

void Handbook::addParts()
{
    const std::vector<JsonNode> entries = entriesOf("parts");
    for (const PartType &type : m_catalogue->partTypes) {
        const std::optional<JsonNode> entry = entryFor(entries, "type", type.name);
        const QString failure = entry ? dataText(entry->peek("help").value()) : QString();
        m_pages.push_back({.name = type.name,
                           .title = type.label,
                           .section = type.category,
                           .html = pagetext::ofPart(type, failure, *m_catalogue),
                           .example = entry ? std::optional(Demonstration::read(*entry))
                                            : demonstrationFromMod(type),
                           .type = &type});
    }
}

void Handbook::addFluids()
{
    const std::vector<JsonNode> entries = entriesOf("fluids");
    for (FluidId id = 0; id < m_catalogue->fluids.count(); ++id) {
        const Substance &fluid = m_catalogue->fluids[id];
        const std::optional<JsonNode> entry = entryFor(entries, "fluid", fluid.name);
        const QString about =
            entry ? dataText(entry->peek("help").value()) : helpFromMod(fluid.name);
        m_pages.push_back(
            {.name = fluid.name,
             .title = fluid.label,
             .section = tr("Fluids"),
             .html = pagetext::ofFluid(id, about, m_catalogue->fluids),
             .example = Demonstration{.path = ":/handbook/rigs/fluid.json",
                                      .type = "nozzle",
                                      .caption = tr("It leaves a nozzle cold, without burning."),
                                      .seconds = 60,
                                      .fluid = fluid.name},
             .colour = QColor::fromRgb(fluid.colour)});
    }
}

QString Handbook::links(const QStringList &names) const
{
    QStringList anchors;
    for (const QString &name : names)
        anchors << pagetext::link(name, page(name) ? page(name)->title : name);
    return "<p>" + anchors.join(" · ") + "</p>";
}

const Handbook::Page *Handbook::page(const QString &name) const
{
    const auto found = std::ranges::find(m_pages, name, &Page::name);
    return found == m_pages.end() ? nullptr : &*found;
}

const Handbook::Page *Handbook::explaining(const QString &objectName) const
{
    const auto found = std::ranges::find_if(
        m_pages, [&](const Page &each) { return each.explains.contains(objectName); });
    return found == m_pages.end() ? nullptr : &*found;
}

std::vector<const Handbook::Page *> Handbook::search(const QString &text) const
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString &searched) {
        return std::ranges::all_of(words, [&](const QString &word) {
            return searched.contains(word, Qt::CaseInsensitive);
        });
    };
    std::vector<const Page *> titled;
    std::vector<const Page *> others;
    for (const Page &each : m_pages) {
        if (each.title.compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            titled.insert(titled.begin(), &each);
        else if (holdsAll(each.title + ' ' + each.name))
            titled.push_back(&each);
        else if (holdsAll(each.title + ' ' + each.words))
            others.push_back(&each);
    }
    titled.insert(titled.end(), others.begin(), others.end());
    return titled;
}

} // namespace hardstart
