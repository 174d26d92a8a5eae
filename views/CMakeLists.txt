hardstart_sources(sources .)
add_library(hardstart_views STATIC ${sources})
hardstart_unit(hardstart_views canvas art render canvas overlays theme title sound)
hardstart_unit(hardstart_views schematic schematic plots report engines debug)
hardstart_unit(hardstart_views flying cockpit spacemap saves explorer)
hardstart_unit(hardstart_views editing widgets inspector palette sequence events keyboard settings welcome
    mods scripting lessons handbook)
target_link_libraries(hardstart_views
    PUBLIC hardstart_editor Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets Qt6::Svg
    PRIVATE Qt6::Charts Qt6::Multimedia)
target_precompile_headers(hardstart_views PRIVATE
    <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter>
    <QOpenGLFunctions> <QJsonObject> <QComboBox> <QLineEdit> <QMatrix4x4> <QTimer> <QUndoStack>
    <QWidget> <set> <algorithm> <memory> <ranges> <variant> <vector>)
