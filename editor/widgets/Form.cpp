#include "editor/widgets/Form.h"

#include "core/files/tables/Offsets.h"
#include "core/files/tables/TimeText.h"
#include "core/scenario/Yield.h"
#include "editor/widgets/Typing.h"
#include "editor/widgets/WheelGuard.h"
#include "editor/widgets/WrappingLabel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QWheelEvent>

namespace terrastage {

namespace {

/// Not a QFormLayout: in Qt 6.4 one with hidden rows writes outside its arrays.
QGridLayout* makeRows() {
    auto* layout = new QGridLayout;
    layout->setVerticalSpacing(5);
    layout->setHorizontalSpacing(10);
    layout->setColumnStretch(1, 1);
    return layout;
}

QString mixedText() {
    return Text::tr("Mixed");
}

/// Empty while its values are mixed.
class NumberField : public WheelGuard<QDoubleSpinBox> {
public:
    explicit NumberField(const Form::Range& range) : m_range(range) {
        setDecimals(range.decimals);
        setRange(range.least, range.most);
        setKeyboardTracking(false);
        setButtonSymbols(QAbstractSpinBox::NoButtons);
        if (range.least >= 0 && range.decimals > 0)
            setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        lineEdit()->setPlaceholderText(mixedText());
        connect(lineEdit(), &QLineEdit::textEdited, this,
                [this](const QString& typed) { m_hasTyping = !typed.isEmpty(); });
        showUnit();
    }

    void setMixed(bool isMixed) {
        if (std::exchange(m_isMixed, isMixed) != isMixed)
            showUnit();
    }

    void endTyping() { lineEdit()->setModified(false); }

    /// Whether a number was typed over mixed values. It may be the first one's, which is no change.
    bool finishMixedTyping() { return std::exchange(m_hasTyping, false) && m_isMixed; }

protected:
    QString textFromValue(double value) const override {
        return m_isMixed ? QString() : QDoubleSpinBox::textFromValue(value);
    }

private:
    void showUnit() {
        const QString& unit = m_range.unit;
        const QString suffix = unit.isEmpty() || unit == "°" ? unit : ' ' + unit;
        setSuffix(m_isMixed ? QString() : suffix);
        setSpecialValueText(m_isMixed ? QString() : m_range.nameOfLeast);
    }

    Form::Range m_range;
    bool m_isMixed = false;
    bool m_hasTyping = false;
};

/// A click on it while it is mixed ticks it.
class CheckField : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

} // namespace

Form::Row Form::Row::shownIf(const Test& test) const {
    m_form.m_refreshers.emplace_back([field = m_field, caption = m_caption, test] {
        field->setVisible(test());
        if (caption)
            caption->setVisible(!field->isHidden());
    });
    return *this;
}

Form::Row Form::Row::enabledIf(const Test& test) const {
    m_form.m_refreshers.emplace_back([field = m_field, test] { field->setEnabled(test()); });
    return *this;
}

Form::Row Form::Row::tip(const QString& text) const {
    m_field->setToolTip(text);
    m_field->setAccessibleDescription(text);
    if (m_caption)
        m_caption->setToolTip(text);
    return *this;
}

Form::Form(Notices& notices, Qt::Orientation orientation) : m_notices(notices) {
    if (orientation == Qt::Vertical) {
        setLayout(m_layout = makeRows());
        m_layout->setContentsMargins(10, 6, 10, 6);
        m_layout->setAlignment(Qt::AlignTop);
        return;
    }
    m_line = new QHBoxLayout(this);
    m_line->setContentsMargins(10, 3, 10, 3);
    m_line->setSpacing(12);
    m_line->addStretch(1);
}

Form::Row Form::add(const QString& label, QWidget* field, const std::function<void()>& refresh) {
    if (m_line) { // fields stand before the gap, and buttons after it
        constexpr int fieldWidthPx = 118;
        m_line->insertLayout(label.isEmpty() ? -1 : m_line->count() - 1, m_layout = makeRows());
        if (!label.isEmpty()) {
            field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            field->setFixedWidth(fieldWidthPx);
        }
    }
    const int row = m_layout->rowCount();
    QLabel* caption = nullptr;
    if (label.isEmpty()) {
        m_layout->addWidget(field, row, 0, 1, 2);
    } else {
        caption = new QLabel(label);
        caption->setProperty("role", "quiet");
        caption->setBuddy(field);
        caption->setMinimumWidth(m_labelWidthPx);
        m_layout->addWidget(caption, row, 0,
                            qobject_cast<QLabel*>(field) ? Qt::AlignTop : Qt::Alignment());
        m_layout->addWidget(field, row, 1);
        field->setObjectName(label);
        field->setAccessibleName(label);
    }
    if (refresh)
        m_refreshers.push_back(refresh);
    return {*this, field, caption};
}

void Form::setRole(const char* role) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", role);
}

Form::Row Form::heading(const std::function<QString()>& title) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", "heading");
    label->setIndent(0);
    return add({}, label, [label, title] { label->setText(title()); });
}

Form::Row Form::number(const QString& label, const Range& range, const Binding<double>& value) {
    auto* field = new NumberField(range);
    connect(field, &QDoubleSpinBox::editingFinished, this, [this, field, value] {
        field->endTyping();
        if (field->finishMixedTyping())
            enter([&] { value.set(field->value()); });
    });
    connect(field, &QDoubleSpinBox::valueChanged, this,
            [this, value](double number) { enter([&] { value.set(number); }); });
    return add(label, field, [field, value] {
        field->setMixed(value.isMixed());
        if (std::abs(field->value() - value.get()) > 0.51 * std::pow(10, -field->decimals()))
            field->setValue(value.get());
    });
}

Form::Row Form::whole(const QString& label, const Range& range, const Binding<int>& value) {
    return number(
        label, {range.least, range.most, 0, range.unit, range.nameOfLeast},
        value.as([](int count) { return 1.0 * count; },
                 [](int& count, double number) { count = static_cast<int>(std::lround(number)); }));
}

Form::Row Form::check(const QString& label, const Binding<bool>& value) {
    auto* field = new CheckField(label);
    field->setObjectName(label);
    connect(field, &QCheckBox::stateChanged, this,
            [this, value](int state) { enter([&] { value.set(state == Qt::Checked); }); });
    return add({}, field, [field, value] {
        const Qt::CheckState state = value.get() ? Qt::Checked : Qt::Unchecked;
        field->setCheckState(value.isMixed() ? Qt::PartiallyChecked : state);
    });
}

Form::Row Form::text(const QString& label, const Binding<QString>& value,
                     const QString& placeholder) {
    QLineEdit* field = new WheelGuard<QLineEdit>;
    connect(field, &QLineEdit::editingFinished, this, [this, field, value] {
        if (!field->isModified())
            return;
        field->setModified(false);
        enter([&] { value.set(field->text().trimmed()); });
        if (field->hasFocus())
            field->selectAll();
    });
    return add(label, field, [field, value, placeholder] {
        const bool isMixed = value.isMixed();
        field->setPlaceholderText(isMixed ? mixedText() : placeholder);
        if (const QString shown = isMixed ? QString() : value.get();
            !field->isModified() && field->text() != shown) {
            field->setText(shown);
            field->setCursorPosition(0);
        }
    });
}

Form::Row Form::time(const QString& label, const Binding<Time>& value) {
    const auto set = [this, value](const QString& text) {
        if (const auto shift = parseTimeShift(text))
            value.change(
                [&](Time& time) { time = std::clamp(time + *shift, Time::zero(), latestTime); });
        else if (const auto time = parseTime(text, {TwoPartTime::MinutesSeconds});
                 m_notices.succeeded(time))
            value.set(*time);
    };
    return text(label,
                Binding<QString>::through([value] { return formatClock(value.get(), 2); }, set)
                    .mixedIf([value] { return value.isMixed(); }))
        .tip(Text::tr("Such as 90, 1m30s or 00:01:30; or a change, such as +3m"));
}

Form::Row Form::yield(const QString& label, const Binding<double>& yieldKg) {
    const auto set = [this, yieldKg](const QString& text) {
        if (const auto parsed = parseYield(text); m_notices.succeeded(parsed))
            yieldKg.set(*parsed);
    };
    return text(label,
                Binding<QString>::through([yieldKg] { return formatYield(yieldKg.get()); }, set)
                    .mixedIf([yieldKg] { return yieldKg.isMixed(); }))
        .tip(Text::tr("Of TNT, such as 50 kg, 1.5 t, 20 kt or 1 Mt"));
}

Form::Row Form::choice(const QString& label, const std::function<QStringList()>& options,
                       const Binding<int>& index) {
    QComboBox* field = new WheelGuard<QComboBox>;
    connect(field, &QComboBox::currentIndexChanged, this,
            [this, field, options, index](int chosen) {
                enter([&] {
                    // The options may have changed since they were shown.
                    if (options().value(chosen) == field->itemText(chosen))
                        index.set(chosen);
                });
            });
    return add(label, field, [field, options, index, shown = QStringList()]() mutable {
        if (const QStringList titles = options(); std::exchange(shown, titles) != titles) {
            field->clear();
            field->addItems(titles);
        }
        const bool isMixed = index.isMixed();
        field->setPlaceholderText(isMixed ? mixedText() : QString());
        field->setCurrentIndex(isMixed ? -1 : index.get());
    });
}

Form::Row Form::name(const QString& label, const std::function<QStringList()>& offered,
                     const Binding<QString>& value) {
    QComboBox* field = new WheelGuard<QComboBox>;
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    const auto take = [this, field, value] {
        field->lineEdit()->setModified(false);
        enter([&] { value.set(field->currentText().trimmed()); });
    };
    connect(field, &QComboBox::activated, this, take);
    connect(field->lineEdit(), &QLineEdit::editingFinished, this, [field, take] {
        if (field->lineEdit()->isModified())
            take();
    });
    return add(label, field, [field, offered, value, shown = QStringList()]() mutable {
        if (field->lineEdit()->isModified())
            return;
        if (const QStringList names = offered(); std::exchange(shown, names) != names) {
            field->clear();
            field->addItems(names);
        }
        const bool isMixed = value.isMixed();
        field->lineEdit()->setPlaceholderText(isMixed ? mixedText() : QString());
        field->setCurrentIndex(isMixed ? -1 : field->findText(value.get()));
        field->setEditText(isMixed ? QString() : value.get());
    });
}

Form::Row Form::readout(const QString& label, const std::function<QString()>& text) {
    auto* field = new WrappingLabel;
    field->setTextInteractionFlags(Qt::TextSelectableByMouse);
    field->setFocusPolicy(Qt::NoFocus);
    if (label.isEmpty())
        field->setProperty("role", "quiet");
    return add(label, field, [field, text] { field->setLines(text()); }).shownIf([field] {
        return !field->text().isEmpty();
    });
}

Form::Row Form::buttons(const std::vector<Button>& buttons) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Button& button : buttons) {
        auto* field = new QPushButton(button.title);
        field->setObjectName(button.title);
        field->setAutoDefault(false);
        field->setFocusPolicy(Qt::TabFocus); // so that Space goes on playing
        layout->addWidget(field);
        connect(field, &QPushButton::clicked, this, [this, field, press = button.press] {
            if (isAncestorOf(window()->focusWidget()))
                finishTyping(*window());
            refresh(); // a dock's own refresh may be yet to come
            if (field->isEnabled() && field->isVisibleTo(this))
                enter(press);
        });
        if (button.isEnabled)
            Row(*this, field).enabledIf(button.isEnabled);
    }
    return add({}, row);
}

void Form::refresh() {
    if (!m_applies())
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    for (const auto& refresher : m_refreshers)
        refresher();
}

void Form::enter(const std::function<void()>& set) {
    if (m_isRefreshing || !m_applies())
        return;
    set();
    refresh();
    Q_EMIT edited();
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    area->setMinimumWidth(240);
    return area;
}

} // namespace terrastage
