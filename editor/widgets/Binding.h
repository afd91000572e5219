#pragma once

#include <functional>

namespace terrastage {

/// Ties a field to a value that lives elsewhere. One `change` may reach many values, as for a
/// selection; `get` then gives the first.
template <class T>
struct Binding {
    using Change = std::function<void(T&)>;
    using Test = std::function<bool(const T&)>;

    Binding(std::function<T()> getter, std::function<void(const Change&)> changer)
        : get(std::move(getter)), change(std::move(changer)) {}
    /// The variable must outlive the binding.
    Binding(T& variable)
        : get([&variable] { return variable; }),
          change([&variable](const Change& apply) { apply(variable); }) {}

    /// For a value that can only be replaced whole.
    static Binding through(const std::function<T()>& getter,
                           const std::function<void(const T&)>& setter) {
        return {getter, [getter, setter](const Change& apply) {
                    T value = getter();
                    apply(value);
                    setter(value);
                }};
    }

    /// Whether its many values differ.
    bool isMixed() const {
        return holdsForAll &&
               !holdsForAll([first = get()](const T& value) { return value == first; });
    }

    /// For one whose many values cannot be visited.
    Binding mixedIf(const std::function<bool()>& test) const {
        Binding mixed = *this;
        mixed.holdsForAll = [test](const Test&) { return !test(); };
        return mixed;
    }

    void set(const T& value) const {
        change([&](T& target) { target = value; });
    }

    /// A view of the value: `read(whole)` gives it, and `write(whole, part)` puts it back.
    template <class Read, class Write>
    auto as(Read read, Write write) const {
        using Part = std::decay_t<std::invoke_result_t<Read, const T&>>;
        Binding<Part> view(
            [get = get, read] { return Part(read(get())); },
            [change = change, read, write](const typename Binding<Part>::Change& apply) {
                change([&](T& whole) {
                    Part part = read(whole);
                    apply(part);
                    write(whole, part);
                });
            });
        if (holdsForAll)
            view.holdsForAll = [all = holdsForAll, read](const typename Binding<Part>::Test& test) {
                return all([&](const T& whole) { return test(read(whole)); });
            };
        return view;
    }

    template <class Part, class Whole>
    Binding<Part> operator[](Part Whole::*member) const {
        return as([member](const T& whole) { return whole.*member; },
                  [member](T& whole, const Part& part) { whole.*member = part; });
    }

    std::function<T()> get;
    std::function<void(const Change&)> change;
    std::function<bool(const Test&)> holdsForAll; ///< Empty where there is only one value.
};

} // namespace terrastage
