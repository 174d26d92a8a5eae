#include "views/sound/sound.h"

#include "core/base/queued_call.h"
#include "views/settings/settings.h"
#include "views/sound/speaker.h"

#include <QAudioDevice>
#include <QMediaDevices>

namespace hardstart {

Sound::Sound(const Document &document, QObject *parent)
    : QObject(parent), m_document(document), m_speaker(new Speaker)
{
    m_speaker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
    connect(m_speaker, &Speaker::playingChanged, this,
            [this](bool playing) { m_playing = playing; });
    m_thread.setObjectName("sound");
    m_thread.start();
    connect(&document, &Document::replaced, this, [this] { m_listener.forget(); });
    connect(&document.session(), &Session::published, this, &Sound::listen);
    takeSettings();
}

Sound::~Sound()
{
    m_thread.quit();
    m_thread.wait();
}

void Sound::setVolume(int percent)
{
    settings::setVolume(percent);
    takeSettings();
}

void Sound::setMuted(bool muted)
{
    settings::setMuted(muted);
    takeSettings();
    emit mutedChanged(muted);
}

void Sound::takeSettings()
{
    m_gain = settings::isMuted() ? 0 : std::pow(settings::volume() / 100.0, 2);
    listen();
}

void Sound::listen()
{
    Listener::Heard heard = m_listener.hear(m_document.snapshot());
    if (m_gain == 0)
        heard = {};
    const bool wasAudible = std::exchange(m_audible, !heard.levels.isSilent());
    if (!wasAudible && !m_audible && heard.cues.empty())
        return;
    // Qt's list of devices belongs to the thread that first asks for it, and must outlast ours.
    [[maybe_unused]] static const bool listed = QMediaDevices::audioOutputs().isEmpty();
    callQueued(m_speaker, [speaker = m_speaker, heard, gain = m_gain] {
        speaker->play(heard.levels, heard.cues, gain);
    });
}

} // namespace hardstart
