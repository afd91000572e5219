#pragma once

#include "core/basics/Time.h"
#include "editor/widgets/Binding.h"
#include "editor/widgets/Notices.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace terrastage {

/// Labelled fields, each bound to a value. A field's object name is its label. One whose values are
/// mixed says so, and sets them all.
class Form : public QWidget {
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    struct Range {
        double least = 0;
        double most = 1;
        int decimals = 2;
        QString unit = {};
        QString nameOfLeast = {}; ///< Shown in its place, such as "No limit".
    };

    class Row {
    public:
        Row(Form& form, QWidget* field, QLabel* caption = nullptr)
            : m_form(form), m_field(field), m_caption(caption) {}
        Row shownIf(const Test& test) const;
        Row enabledIf(const Test& test) const;
        Row tip(const QString& text) const;

    private:
        Form& m_form;
        QWidget* m_field;
        QLabel* m_caption;
    };

    struct Button {
        QString title;
        std::function<void()> press;
        Test isEnabled = {};
    };

    /// A horizontal form is one line of fields, as above a chart.
    explicit Form(Notices& notices, Qt::Orientation orientation = Qt::Vertical);

    /// For rows added from now on, so that stacked forms line up.
    void setLabelWidth(int widthPx) { m_labelWidthPx = widthPx; }
    /// The form reads and sets nothing while this fails, as when its subject is gone.
    void setCondition(Test applies) { m_applies = std::move(applies); }

    /// Gives it a coloured edge, by the rule for this role in the style sheet.
    void setRole(const char* role);

    Row heading(const QString& title) {
        return heading([title] { return title; });
    }
    Row heading(const std::function<QString()>& title);
    Row number(const QString& label, const Range& range, const Binding<double>& value);
    Row whole(const QString& label, const Range& range, const Binding<int>& value);
    Row check(const QString& label, const Binding<bool>& value);
    Row text(const QString& label, const Binding<QString>& value, const QString& placeholder = {});
    /// Takes any time form of the event table, or a change such as +3m.
    Row time(const QString& label, const Binding<Time>& value);
    /// Kilograms of TNT, typed and shown with a unit.
    Row yield(const QString& label, const Binding<double>& yieldKg);

    /// An index into options that may change.
    Row choice(const QString& label, const std::function<QStringList()>& options,
               const Binding<int>& index);
    template <class T>
    Row choice(const QString& label, const std::vector<std::pair<QString, T>>& options,
               const Binding<T>& value);
    /// One of those offered, or any other that is typed.
    Row name(const QString& label, const std::function<QStringList()>& offered,
             const Binding<QString>& value);
    /// With no label it spans the form. It hides while it is empty.
    Row readout(const QString& label, const std::function<QString()>& text);
    Row buttons(const std::vector<Button>& buttons);
    Row add(const QString& label, QWidget* field, const std::function<void()>& refresh = {});

    /// Reads all values again.
    void refresh();

Q_SIGNALS:
    void edited();

private:
    /// Sets a value for the user, unless the form is only showing it.
    void enter(const std::function<void()>& set);

    Notices& m_notices;
    QHBoxLayout* m_line = nullptr; ///< Of a horizontal form, which has a layout for each field.
    QGridLayout* m_layout = nullptr;
    std::vector<std::function<void()>> m_refreshers;
    Test m_applies = [] { return true; };
    int m_labelWidthPx = 0;
    bool m_isRefreshing = false;
};

template <class T>
Form::Row Form::choice(const QString& label, const std::vector<std::pair<QString, T>>& options,
                       const Binding<T>& value) {
    QStringList titles;
    for (const auto& option : options)
        titles.append(option.first);
    const auto indexOf = [options](const T& chosen) {
        return static_cast<int>(std::ranges::find(options, chosen, &std::pair<QString, T>::second) -
                                options.begin());
    };
    return choice(
        label, [titles] { return titles; },
        value.as(indexOf, [options](T& chosen, int index) { chosen = options[index].second; }));
}

/// Scrolls a form up and down, and never sideways.
QWidget* scrolling(QWidget* content);

} // namespace terrastage
