#pragma once

#include "views/lessons/lesson_session.h"

#include <QPointer>
#include <QWidget>

namespace hardstart {

class Inspector;
class PartPalette;
struct Scene;

/// Lights the tiles, ports and controls that the step in hand means. A challenge has none.
class LessonLights : public QObject
{
    Q_OBJECT

public:
    LessonLights(LessonSession &session, PartPalette &palette, Inspector &inspector,
                 QWidget *window);

    void draw(const Scene &scene) const;

private:
    using Spot = std::pair<QWidget *, QRect>;

    std::vector<Lesson::Light> lights() const;
    QList<Spot> spotsOf(const Lesson::Light &light) const;
    void place();

    LessonSession &m_session;
    PartPalette &m_palette;
    Inspector &m_inspector;
    QWidget *m_window;
    QList<QPointer<QWidget>> m_frames;
    QTimer m_timer; ///< controls come and go with the selection and the layout
};

} // namespace hardstart
