#pragma once

#include "editor/explorer/expedition.h"

#include <QFrame>

class QLabel;

namespace hardstart {

/// Explains each part of a run the first time that it comes up. What has been explained is kept in
/// the player's settings.
class Guide : public QFrame
{
    Q_OBJECT

public:
    explicit Guide(Expedition &expedition, QWidget *parent = nullptr);

    /// The fixed word for what is being explained; empty for nothing.
    QString topic() const { return m_topic; }
    void skipAll();
    void replay();

private:
    void refresh();
    void markKnown(const QStringList &topics);

    Expedition &m_expedition;
    QLabel *m_title;
    QLabel *m_text;
    QString m_topic;
    QStringList m_known;
};

} // namespace hardstart
