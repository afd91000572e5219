#include "core/files/tables/Offsets.h"
#include "core/files/tables/TimeText.h"
#include "editor/widgets/BarField.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Theme.h"
#include "editor/window/Bars.h"

#include <QComboBox>
#include <QLabel>

namespace terrastage {
namespace {

QLineEdit* makeClock(Editor& editor) {
    auto* clock = new BarField;
    clock->setObjectName("clock");
    clock->setAccessibleName(Text::tr("Playhead"));
    clock->setToolTip(Text::tr("Type a time to go there, such as 90, 1m30s, 00:01:30 or +3m"));
    clock->setAlignment(Qt::AlignCenter);
    clock->setFixedWidth(112);

    const auto show = [&editor, clock] {
        if (const QString now = editor.clockFace().format(editor.transport.time());
            !clock->isModified() && !clock->hasSelectedText() && clock->text() != now)
            clock->setText(now);
    };
    keepFresh(clock, show)
        .after(editor.transport, &Transport::timeChanged)
        .after(editor.display, &Display::changed)
        .after(editor.document, &Document::changed, touching(&Edit::settings))
        .after(*clock, &QLineEdit::selectionChanged);
    QObject::connect(clock, &QLineEdit::editingFinished, clock, [&editor, clock, show] {
        const bool wasTyped = clock->isModified();
        clock->setModified(false);
        const auto shift = parseTimeShift(clock->text());
        if (const auto time =
                shift ? editor.transport.time() + *shift : editor.clockFace().parse(clock->text());
            wasTyped && editor.notices.succeeded(time))
            editor.transport.seek(*time);
        clock->deselect();
        show();
        clock->clearFocus();
    });
    return clock;
}

QComboBox* makeRateChoice(Transport& transport) {
    auto* rates = new QComboBox;
    rates->setObjectName("speed");
    rates->setAccessibleName(Text::tr("Speed"));
    rates->setToolTip(Text::tr("Speed"));
    rates->setFocusPolicy(Qt::TabFocus);
    for (const double rate : Transport::rates)
        rates->addItem(Text::tr("× %L1").arg(rate), rate);
    keepFresh(rates, [&transport, rates] {
        rates->setCurrentIndex(rates->findData(transport.rate()));
    }).after(transport, &Transport::anchorChanged);
    QObject::connect(rates, &QComboBox::activated, rates,
                     [&transport, rates] { transport.setRate(rates->currentData().toDouble()); });
    return rates;
}

QLabel* makeSituation(Editor& editor) {
    auto* label = new QLabel;
    label->setProperty("role", "quiet");
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    label->setMinimumWidth(1);
    const auto show = [&editor, label] {
        QStringList parts;
        if (const NamedCamera* camera = editor.navigator.ridden())
            parts.append(camera->name);
        parts.append(editor.scenario()
                         .settings.start.addSecs(editor.transport.time() / std::chrono::seconds(1))
                         .toString("yyyy-MM-dd HH:mm"));
        label->setText(parts.join("  ·  ") + ' ');
    };
    keepFresh(label, show, 100)
        .after(editor.document, &Document::changed)
        .after(editor.navigator, &Navigator::changed)
        .after(editor.transport, &Transport::timeChanged);
    return label;
}

/// Says whether the plan or a take is shown, and whether that take is running.
QLabel* makeTakeBadge(const Document& document) {
    auto* badge = new QLabel;
    badge->setObjectName("takeBadge");
    badge->setTextFormat(Qt::PlainText);
    const auto show = [&document, badge] {
        const Take* take = document.take();
        const QString name =
            badge->fontMetrics().elidedText(document.takeName(), Qt::ElideRight, 130);
        QColor colour = theme::quiet;
        QString text = Text::tr("The plan");
        if (take) {
            colour = take->isClosed ? theme::accent : theme::bad;
            text = (take->isClosed ? Text::tr("Record: %1") : Text::tr("Running: %1")).arg(name);
        }
        if (text == badge->text())
            return;
        badge->setText(text);
        badge->setStyleSheet(QString("color: %1; border: 1px solid %1; border-radius: 3px; "
                                     "padding: 0 5px; margin: 3px 4px")
                                 .arg(colour.name()));
    };
    keepFresh(badge, show).after(document, &Document::changed, touching(&Edit::takes));
    return badge;
}

} // namespace

QToolBar* makeTransportBar(Editor& editor, const Actions& actions) {
    auto* bar = new QToolBar(Text::tr("Transport"));
    bar->setIconSize({18, 18});
    for (const char* id : {"start", "previous", "reverse", "play", "next", "end"})
        bar->addAction(actions[id]);
    bar->addWidget(makeClock(editor));
    bar->addWidget(makeRateChoice(editor.transport));
    bar->addSeparator();
    bar->addActions({actions["bookmark"], actions["feed"]});
    bar->addWidget(makeTakeBadge(editor.document));
    bar->addWidget(makeSituation(editor));
    return bar;
}

} // namespace terrastage
