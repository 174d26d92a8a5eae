#pragma once

#include "editor/saves/save_folder.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace hardstart {

/// What a list says of a save.
struct SaveSummary {
    static SaveSummary of(SaveFolder::Shelf shelf, const Save &save,
                          const std::shared_ptr<const Catalogue> &catalogue);

    QString ship;
    QString place;
    QString outcome;
    QString detail; ///< or why it cannot be read
};

/// Lists the runs of Explorer and the quicksaved flights, each with its saves, to load or to
/// delete.
class SaveBrowser : public QDialog
{
    Q_OBJECT

public:
    struct Choice {
        SaveFolder folder;
        std::vector<Save> saves; ///< to try in order
    };

    SaveBrowser(std::shared_ptr<const Catalogue> catalogue, QWidget *parent);

    /// What is selected, if it can be loaded.
    std::optional<Choice> choice() const;

private:
    class Row;

    const Row *current() const;
    void list();
    void showChoice();
    void deleteChosen();

    std::shared_ptr<const Catalogue> m_catalogue;
    QTreeWidget *m_tree;
    QLabel *m_detail;
    QPushButton *m_load = nullptr;
    QPushButton *m_delete = nullptr;
};

} // namespace hardstart
