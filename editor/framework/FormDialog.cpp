#include "editor/framework/FormDialog.h"

#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QRegularExpression>

namespace terrastage {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptTitle)
    : QDialog(parent), m_form(new Form(m_notices)), m_body(new QHBoxLayout), m_verdict(new QLabel) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_form->setMinimumWidth(320);
    m_body->addWidget(m_form);
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(acceptTitle, QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    m_accept->setDefault(true);
    setFocusPolicy(Qt::ClickFocus);
    setFocus(); // or Cancel would have it, while the other button waits for a verdict
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(
        &m_notices, &Notices::posted, this,
        [this](const Notice& notice) { m_verdict->setText(notice.text); }, Qt::QueuedConnection);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_body, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);
}

void FormDialog::setPreview(QWidget* preview) {
    m_form->setFixedWidth(m_form->minimumWidth());
    m_body->insertWidget(0, preview, 1);
    resizeWithinScreen(*this, {940, 560});
}

void FormDialog::setVerdict(const Result<QString>& verdict) {
    QString text = verdict ? *verdict : verdict.error().message;
    for (const auto& [option, field] : m_fieldOfOption)
        text.replace(QRegularExpression(option + "( [A-Z:,]+\\b(?![:\\d])| [a-z-]+(\\|[a-z-]+)+)?"),
                     Text::tr("“%1”").arg(field));
    m_verdict->setText(text);
    m_verdict->setStyleSheet("color: " + (verdict ? theme::text : theme::bad).name());
    m_accept->setEnabled(verdict.has_value());
    m_form->refresh();
}

void FormDialog::showEvent(QShowEvent* event) {
    m_form->refresh();
    QDialog::showEvent(event);
}

void FormDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_form->isAncestorOf(focusWidget()))
        m_accept->setFocus();
    else
        QDialog::keyPressEvent(event);
}

} // namespace terrastage
