#pragma once

#include "editor/document.h"
#include "views/sound/listener.h"

#include <QThread>

namespace hardstart {

class Speaker;

/// Makes a document heard. The speaker has a thread of its own, so that a slow frame leaves no gap
/// in the sound; the thread sleeps while all is quiet.
class Sound : public QObject
{
    Q_OBJECT

public:
    explicit Sound(const Document &document, QObject *parent = nullptr);
    ~Sound() override;

    // Both are remembered.
    void setVolume(int percent);
    void setMuted(bool muted);
    /// Whether the ship is making a steady sound, be there a device to play it on or not.
    bool isAudible() const { return m_audible; }
    /// Whether a device is open.
    bool isPlaying() const { return m_playing; }

signals:
    void mutedChanged(bool muted);

private:
    void takeSettings();
    void listen();

    const Document &m_document;
    Listener m_listener;
    QThread m_thread;
    Speaker *m_speaker; // deleted by its thread
    double m_gain = 0;
    bool m_audible = false;
    bool m_playing = false;
};

} // namespace hardstart
