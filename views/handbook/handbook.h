#pragma once

#include "views/handbook/demonstration.h"

#include <QColor>

#include <functional>

namespace hardstart {

/// The pages: topics from resources/handbook, then one for each part and fluid of the catalogue.
class Handbook
{
    Q_DECLARE_TR_FUNCTIONS(Handbook)

public:
    struct Page {
        QString name; ///< a topic's, a part type's or a fluid's; links are to these
        QString title;
        QString section;
        QString html;         ///< each tunable has an anchor of its name
        QString words;        ///< as a search sees it, without the links at its foot
        QStringList explains; ///< the object names of docks, widgets and actions
        std::optional<Demonstration> example;
        const PartType *type = nullptr;
        QColor colour; ///< of a fluid
    };

    /// Gives the key of the command with an object name, for a topic's "{pause}".
    using KeyLookup = std::function<QString(const QString &)>;

    /// Figures are in the units on show now. Throws InputError.
    Handbook(std::shared_ptr<const Catalogue> catalogue, const KeyLookup &keyOf);

    const std::shared_ptr<const Catalogue> &catalogue() const { return m_catalogue; }
    const std::vector<Page> &pages() const { return m_pages; }
    /// Null for an unknown name.
    const Page *page(const QString &name) const;
    /// The topic for an object name; null if there is none.
    const Page *explaining(const QString &objectName) const;
    /// The pages that hold every word, those with all in their title first.
    std::vector<const Page *> search(const QString &text) const;

private:
    void addTopics(const std::vector<JsonNode> &topics, const KeyLookup &keyOf);
    std::optional<Demonstration> demonstrationFromMod(const PartType &type) const;
    QString helpFromMod(const QString &fluid) const;
    void addParts();
    void addFluids();
    QString links(const QStringList &names) const;

    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<Page> m_pages;
};

} // namespace hardstart
