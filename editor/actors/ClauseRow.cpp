#include "editor/actors/ClauseRow.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/WheelGuard.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace terrastage {

ClauseRow::ClauseRow(const QString& lead, RulePart part, const Scenario& scenario,
                     Binding<Clause> clause, const std::function<void()>& remove)
    : m_scenario(scenario), m_clause(std::move(clause)), m_verb(new WheelGuard<QComboBox>),
      m_object(new WheelGuard<QComboBox>), m_words(new WheelGuard<QComboBox>),
      m_amount(new WheelGuard<QDoubleSpinBox>) {
    auto* caption = new QLabel(lead);
    caption->setProperty("role", "quiet");
    caption->setFixedWidth(38);

    for (const VerbInfo& info : vocabulary())
        if (info.part == part)
            m_verb->addItem(info.title(), static_cast<int>(info.verb));
    m_verb->setMaxVisibleItems(m_verb->count());
    m_verb->setFixedWidth(240);

    m_words->setEditable(true);
    m_words->setInsertPolicy(QComboBox::NoInsert);
    m_words->setCompleter(nullptr);
    m_amount->setDecimals(1);
    m_amount->setKeyboardTracking(false);
    m_amount->setButtonSymbols(QAbstractSpinBox::NoButtons);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 1, 10, 1);
    layout->addWidget(caption);
    for (const auto& [field, name] : {std::pair<QWidget*, QString>(m_verb, Text::tr("Verb")),
                                      {m_object, Text::tr("Object")},
                                      {m_words, Text::tr("Message")},
                                      {m_amount, Text::tr("Amount")}}) {
        field->setObjectName(name);
        field->setAccessibleName(lead + ' ' + name);
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        if (field != m_verb)
            field->setFixedWidth(field == m_amount ? 90 : 150);
        layout->addWidget(field);
    }
    if (remove) {
        auto* button = new QToolButton;
        button->setIcon(iconNamed("close"));
        button->setIconSize({12, 12});
        button->setToolTip(Text::tr("Remove"));
        button->setAccessibleName(button->toolTip());
        connect(button, &QToolButton::clicked, this, remove);
        layout->addWidget(button);
    }
    layout->addStretch(1);
    connectFields();
}

void ClauseRow::connectFields() {
    const auto setObject = [this](const QString& text) {
        m_clause[&Clause::object].set(text.trimmed().toStdString());
    };
    connect(m_verb, &QComboBox::activated, this, [this] {
        if (const auto verb = static_cast<Verb>(m_verb->currentData().toInt());
            verb != m_clause.get().verb)
            m_clause.set(clauseFor(verb, m_scenario));
    });
    connect(m_object, &QComboBox::textActivated, this, setObject);
    connect(m_words, &QComboBox::textActivated, this, setObject);
    connect(m_words->lineEdit(), &QLineEdit::textEdited, this, setObject);
    connect(m_amount, &QDoubleSpinBox::valueChanged, this,
            [this](double amount) { m_clause[&Clause::amount].set(amount); });
}

void ClauseRow::refresh() {
    const Clause clause = m_clause.get();
    const VerbInfo& info = infoOf(clause.verb);
    const QString object = toText(clause.object);
    m_verb->setCurrentIndex(m_verb->findData(static_cast<int>(clause.verb)));
    m_object->setVisible(info.noun != Noun::None && info.noun != Noun::Message);
    m_words->setVisible(info.noun == Noun::Message);
    m_amount->setVisible(info.quantity.has_value());

    // What is being typed is left alone.
    QComboBox* list = info.noun == Noun::Message ? m_words : m_object;
    if (list != m_words || !list->hasFocus() || list->currentText().trimmed() != object) {
        QStringList objects = objectsFor(info.noun, m_scenario);
        if (!object.isEmpty() && !objects.contains(object))
            objects.prepend(object);
        list->clear();
        list->addItems(objects);
        list->setCurrentIndex(static_cast<int>(objects.indexOf(object)));
        list->setPlaceholderText(objects.isEmpty() ? Text::tr("There is none yet")
                                                   : Text::tr("Choose"));
    }
    if (info.quantity) {
        const QSignalBlocker showing(m_amount);
        m_amount->setRange(info.quantity->least, info.quantity->most);
        m_amount->setSuffix(' ' + info.quantity->unit);
        m_amount->setValue(clause.amount);
    }
}

} // namespace terrastage
