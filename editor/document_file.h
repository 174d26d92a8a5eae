#pragma once

#include <QObject>

namespace hardstart {

class Document;

/// Opens and saves a document, and knows which file is its own.
class DocumentFile : public QObject
{
    Q_OBJECT

public:
    explicit DocumentFile(Document &document) : m_document(document) {}

    // These throw InputError and then change nothing. A ship opens paused, and a built-in one
    // with no path.
    void open(const QString &path, bool withPlaceholders = false);
    void save(const QString &path);
    /// Takes up what contents() once gave for the file at `path`.
    void resume(const QString &copy, const QString &path);
    /// The same, as unsaved work.
    void recover(const QString &copy, const QString &path);
    /// What save() would write now.
    QByteArray contents() const;

    /// Empty if it has none.
    QString path() const { return m_path; }
    /// For the document, which signals the change.
    void setPath(const QString &path) { m_path = path; }
    /// Whether something else has written the file since it was opened or saved.
    bool hasChangedOnDisk() const;

signals:
    /// The path has changed, or whether there is unsaved work.
    void changed();

private:
    Document &m_document;
    QString m_path;
    QByteArray m_hash; ///< as it was opened or saved
};

} // namespace hardstart
