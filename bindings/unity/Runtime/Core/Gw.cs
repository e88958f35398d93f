#nullable enable

namespace Groundwork.Native
{
    /// <summary>
    /// The C API as it is, for Jobs and Burst: every call is blittable, and none throws or checks a pointer.
    /// </summary>
    public static partial class Gw
    {
        // These players link their plug-ins statically.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "groundwork";
#endif
    }
}
