#include "source/edit/rewrite.hpp"
