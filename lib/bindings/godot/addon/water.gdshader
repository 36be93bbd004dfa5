// SPDX-License-Identifier: MIT
// The sea of a LandbakeWater: deep or shallow by the baked depth map, with surf from the shore map.
shader_type spatial;
render_mode depth_draw_always, specular_schlick_ggx;

uniform vec3 deep_color : source_color = vec3(0.03, 0.24, 0.42);
uniform vec3 shallow_color : source_color = vec3(0.13, 0.66, 0.68);
uniform vec3 foam_color : source_color = vec3(0.96, 0.98, 1.0);
// Metres of water through which the seabed is lost from sight.
uniform float clarity = 9.0;
// Metres from the shore within which waves break.
uniform float surf_width = 9.0;

// The node sets these. Each matrix takes a global position to its texture's coordinates. A range of 0 is no texture.
uniform sampler2D shore_map : filter_linear, repeat_disable;
uniform sampler2D depth_map : filter_linear, repeat_disable;
uniform mat4 shore_frame;
uniform mat4 depth_frame;
uniform float shore_range = 0.0;
uniform float depth_range = 0.0;

const float OPEN_SEA = 1000.0;

varying vec3 place;

float hashed(vec2 corner) {
    return fract(sin(dot(mod(corner, 289.0), vec2(12.99, 78.23))) * 43758.5);
}

// Smooth noise from 0 to 1, and its slopes along x and y.
vec3 noise(vec2 at) {
    vec2 corner = floor(at);
    vec2 f = at - corner;
    vec2 t = f * f * (3.0 - 2.0 * f);
    float a = hashed(corner);
    vec2 sides = vec2(hashed(corner + vec2(1, 0)), hashed(corner + vec2(0, 1))) - a;
    float twist = hashed(corner + vec2(1, 1)) - a - sides.x - sides.y;
    return vec3(a + dot(sides, t) + twist * t.x * t.y, 6.0 * f * (1.0 - f) * (sides + twist * t.yx));
}

float sampled(sampler2D map, mat4 frame, vec3 at) {
    return texture(map, (frame * vec4(at, 1.0)).xz).r;
}

// From 0 to 1: a line along the shore, and crests that roll in toward it.
float foam_at(float shore, float ripple) {
    float surf = 1.0 - smoothstep(0.0, surf_width, shore);
    float crest = smoothstep(0.72, 1.0, sin(1.3 * shore + 1.4 * TIME + 5.0 * ripple));
    return max(1.0 - smoothstep(0.2, 0.7 + 1.2 * ripple, shore), surf * crest * (0.35 + 0.65 * ripple));
}

void vertex() {
    place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

void fragment() {
    float shore = shore_range > 0.0 ? (2.0 * sampled(shore_map, shore_frame, place) - 1.0) * shore_range : OPEN_SEA;
    float depth = depth_range > 0.0 ? sampled(depth_map, depth_frame, place) * depth_range : 0.3 * shore;
    mat2 slant = mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8));
    vec3 swell = noise(slant * place.xz * vec2(0.06, 0.15) + TIME * vec2(0.05, 0.2));
    vec3 ripple = noise(place.xz * vec2(0.5, 0.3) - TIME * vec2(0.4, 0.1));
    // Far ripples would only flicker.
    float nearness = 1.0 / (1.0 + length(VERTEX) / 150.0);
    vec2 slope = (0.13 * (swell.yz * slant) + 0.11 * nearness * ripple.yz) * nearness;
    float murk = smoothstep(0.0, clarity, depth);
    float foam = foam_at(shore, ripple.x);

    ALBEDO = mix(mix(shallow_color, deep_color, smoothstep(0.0, 1.6 * clarity, depth)), foam_color, foam);
    ALPHA = max(depth_range > 0.0 ? mix(0.4, 1.0, murk) : 1.0, foam);
    NORMAL = normalize((VIEW_MATRIX * vec4(-slope.x, 1.0, -slope.y, 0.0)).xyz);
    ROUGHNESS = mix(0.26, 0.9, foam);
    SPECULAR = 0.3;
}
