// The calls that the editor's page makes. It keeps no map's text: the page sends that with each.
#pragma once

#include <string>
#include <string_view>

#include "serve/bakery.hpp"
#include "serve/edit_list.hpp"
#include "serve/map_store.hpp"
#include "serve/message.hpp"

namespace baker::serve {

/// Threads may share it.
class EditorApi {
public:
    /// Throws `CallError` for a map that can never be edited.
    explicit EditorApi(const EditedProject& project);

    /// Whatever is wrong with a request comes back as a refusal.
    Reply answer(std::string_view name, std::string body);

private:
    Reply project();
    Reply open(const Call& call);
    Reply save(const Call& call);
    Reply create(const Call& call);
    Reply edit(const Call& call);
    Reply problems(const Call& call);
    Reply chart(const Call& call);
    Reply scene(const Call& call);
    Reply sail(const Call& call);

    /// The call's map with this text, and then the others of its world, as they are in the page or on disk.
    std::vector<MapText> textsOf(const Call& call, std::string text);
    Json editsOf(const Call& call);
    EditedText edited(const Call& call);
    BakedMaps baked(const Call& call, Depth depth);

    EditedProject project_;
    MapStore store_;
    Bakery bakery_;
};

}  // namespace baker::serve
