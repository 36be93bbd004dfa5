#include "base/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>

namespace baker {

std::string toBase64(std::string_view bytes) {
    using namespace boost::archive::iterators;
    using Encoder = base64_from_binary<transform_width<std::string_view::iterator, 6, 8>>;
    return std::string(Encoder(bytes.begin()), Encoder(bytes.end())).append((3 - bytes.size() % 3) % 3, '=');
}

std::optional<std::string> fromBase64(std::string text) {
    using namespace boost::archive::iterators;
    using Decoder = transform_width<binary_from_base64<std::string::const_iterator>, 8, 6>;
    std::erase_if(text, [](char c) { return c == '=' || c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    std::string bytes(text.size() * 3 / 4, '\0');
    // The decoder reads ahead, to the end of a group of four.
    text.append(4, 'A');
    try {
        std::copy_n(Decoder(text.cbegin()), bytes.size(), bytes.begin());
    } catch (const dataflow_exception&) {
        return std::nullopt;
    }
    return bytes;
}

}  // namespace baker
