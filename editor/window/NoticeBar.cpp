#include "editor/window/NoticeBar.h"

#include "editor/widgets/Theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace terrastage {

NoticeBar::NoticeBar(QWidget* parent, Notices& notices)
    : QFrame(parent), m_text(new QLabel), m_offer(new QPushButton) {
    setObjectName("notice");
    setCursor(Qt::ArrowCursor);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(iconNamed("close"));
    dismiss->setAccessibleName(Text::tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 5, 5);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_offer);
    layout->addWidget(dismiss);
    hide();
    parent->installEventFilter(this);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        std::function(m_shown.offers.front().take)(); // a copy, since it may post a notice
    });
    connect(&notices, &Notices::posted, this, [this](const Notice& notice) {
        if (notice.kind == Notice::Kind::Question)
            ask(notice);
        else
            display(notice);
    });
}

void NoticeBar::display(const Notice& notice) {
    using namespace std::chrono_literals;
    m_shown = notice;
    const bool isNews = notice.kind == Notice::Kind::News;
    const QColor trouble = notice.kind == Notice::Kind::Error ? theme::bad : theme::selected;
    setStyleSheet(QString("#notice { border-left-color: %1; }")
                      .arg((notice.kind <= Notice::Kind::Hint ? theme::good : trouble).name()));
    m_text->setText(notice.text);
    m_offer->setVisible(!notice.offers.empty());
    m_offer->setText(notice.offers.empty() ? QString() : notice.offers.front().title);
    if (isNews)
        m_expiry.start(5s);
    else
        m_expiry.stop();
    show();
    raise();
    place();
}

void NoticeBar::ask(const Notice& notice) {
    auto* box = new QMessageBox(QMessageBox::Question, "TerraStage", notice.text, {}, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    for (const Notice::Offer& offer : notice.offers) {
        const bool isFirst = box->buttons().isEmpty();
        connect(box->addButton(offer.title,
                               isFirst ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole),
                &QPushButton::clicked, this, offer.take);
    }
    box->open();
}

void NoticeBar::place() {
    const int wantedPx = fontMetrics().size(0, m_text->text()).width() + 70 +
                         (m_offer->isHidden() ? 0 : m_offer->sizeHint().width());
    const int widthPx = std::min(wantedPx, parentWidget()->width() - 24);
    setGeometry((parentWidget()->width() - widthPx) / 2, 10, widthPx,
                layout()->totalHeightForWidth(widthPx));
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace terrastage
