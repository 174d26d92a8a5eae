#pragma once

#include "views/handbook/handbook.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QTextBrowser;
class QToolButton;
class QVBoxLayout;

namespace hardstart {

class ExampleView;
class Readout;

/// The handbook, beside the game: contents and search, a page, and its live example.
class HandbookWindow : public QDialog
{
    Q_OBJECT

public:
    HandbookWindow(Handbook handbook, QWidget *parent);

    /// Opens a page by name, at a tunable if one follows: "valve#bore_m". An unknown one is
    /// ignored.
    void turnTo(const QString &place);
    QString pageName() const { return m_visited.value(m_visited.size() - 1); }
    const Handbook &handbook() const { return m_handbook; }

private:
    QLayout *createContents();
    QLayout *createPage();
    QWidget *createExample();
    void list(const QString &search);
    void markInList();
    void showTunable(const QString &name);
    void showExample(const Handbook::Page &page);
    void showReadings();
    QIcon iconOf(const Handbook::Page &page, int size) const;

    Handbook m_handbook;
    QStringList m_visited;
    QLineEdit *m_search;
    QListWidget *m_list;
    QToolButton *m_back;
    QLabel *m_portrait;
    QLabel *m_title;
    QTextBrowser *m_text;
    ExampleView *m_view;
    QLabel *m_caption;
    QVBoxLayout *m_readingRows;
    Readout *m_status;
    std::vector<std::pair<int, Readout *>> m_readings; ///< with the index of each
};

} // namespace hardstart
