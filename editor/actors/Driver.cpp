#include "editor/actors/Driver.h"

#include "editor/document/TakeEditing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace terrastage {

namespace {

Keys driveKeyOf(int key) {
    using namespace driveKey;
    static const std::map<int, Keys> keys{
        {Qt::Key_W, forward}, {Qt::Key_Up, forward},  {Qt::Key_S, back},
        {Qt::Key_Down, back}, {Qt::Key_A, left},      {Qt::Key_Left, left},
        {Qt::Key_D, right},   {Qt::Key_Right, right}, {Qt::Key_E, strike}};
    return keys.contains(key) ? keys.at(key) : 0;
}

bool isTyping() {
    const QWidget* focus = QApplication::focusWidget();
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           (focus && (focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox")));
}

} // namespace

Driver::Driver(Document& document, Transport& transport)
    : m_document(document), m_transport(transport) {
    connect(&transport, &Transport::timeChanged, this, &Driver::followClock);
    connect(&transport, &Transport::anchorChanged, this, [this] {
        if (m_transport.time() != m_now || m_transport.anchor().speed < 0)
            handBack();
    });
    connect(&document, &Document::replaced, this, &Driver::stop);
    // Undo can take the drive away.
    connect(&document, &Document::changed, this, [this] {
        const Take* take = m_document.take();
        if (!m_takeName.isEmpty() && !(take && !take->isClosed && take->name == m_takeName &&
                                       take->drives.contains(m_actor)))
            stop();
    });
}

void Driver::takeOver(const EntityId& actor) {
    handBack();
    if (QWidget* field = QApplication::focusWidget(); field && isTyping())
        field->clearFocus();
    if (const Take* take = m_document.take();
        take && !take->parent.isEmpty() && m_transport.time() <= take->branchTime)
        m_transport.seek(m_document.present());
    m_now = m_transport.time();
    m_actor = actor;
    m_document.endStep();
    record(keysDown());
    m_takeName = m_document.take() ? m_document.take()->name : QString();
    m_transport.setRate(std::min(1.0, m_transport.rate()));
    m_transport.play(1);
    qApp->installEventFilter(this);
    Q_EMIT changed();
}

void Driver::handBack() {
    if (m_actor.empty())
        return;
    record(0);
    m_document.endStep();
    stop();
}

void Driver::stop() {
    qApp->removeEventFilter(this);
    m_actor.clear();
    m_takeName.clear();
    m_down.clear();
    Q_EMIT changed();
}

Keys Driver::keysDown() const {
    Keys keys = driveKey::inControl;
    for (const int key : m_down)
        keys |= driveKeyOf(key);
    return keys;
}

void Driver::record(Keys keys) {
    // Always later than the last, so that a tap between two ticks of the clock is kept.
    const bool follows = !m_takeName.isEmpty() && m_transport.isPlaying();
    m_recordedAt = follows ? std::max(m_now, m_recordedAt + tick) : m_now;
    changeShownTake(
        m_document, Text::tr("Drive"),
        [&](Take& take) {
            Drive drive = take.drives.contains(m_actor) ? take.drives.at(m_actor) : Drive();
            recordKeys(drive, m_recordedAt, keys);
            take.drives.set(m_actor, std::move(drive));
        },
        true);
}

void Driver::followClock() {
    m_now = m_transport.time();
    if (!m_down.empty() && m_now - m_recordedAt > keysLapse / 2)
        record(keysDown());
}

bool Driver::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate && !std::exchange(m_down, {}).empty())
        record(keysDown());
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isPlain =
        !isTyping() && !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    const bool isOurs = driveKeyOf(key.key()) != 0 || key.key() == Qt::Key_Escape;
    if (!m_down.contains(key.key()) && (!isPlain || !isOurs || type == QEvent::KeyRelease))
        return false;

    event->accept();
    if (type == QEvent::ShortcutOverride || key.isAutoRepeat())
        return true;
    if (key.key() == Qt::Key_Escape)
        handBack();
    else if (type == QEvent::KeyPress ? m_down.insert(key.key()).second
                                      : m_down.erase(key.key()) > 0)
        record(keysDown());
    return true;
}

} // namespace terrastage
